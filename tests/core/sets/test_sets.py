import json
from collections import Counter

import pytest

import resources
from core import sets
from core.cards import Card, Half, parse_card
from core.files.mistakes import Cause
from core.files.textfile import BadFileError
from core.words import language
from core.words.names import card_name
from tests.support.paths import ROOT

CLEAN = """{
  "name": "Forêt",
  "floors": [
    ["start", "red", "ladder:2", "green"],
    ["blue", "purple", "yellow", "ladder:finish"]
  ],
  "deck": {
    "red/3": 2,
    "gain_token/lose_token": 1,
    "plus/cheat": 1,
    "x2/all": 1
  }
}
"""
FRENCH = """{
  "Nom": "Forêt",
  "Étages": [["Départ", "Rouge", "Échelle : 2", "verte"], ["BLEU", "violet", "jaune", "echelle:arrivée"]],
  "Pioche": {"rouge / 3": 2, "Gagner un jeton/Perdre un jeton": 1, "Plus/Triche": 1, "×2/Tous !": 1}
}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "mine.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return sets.load(path)

    return load


def floors(*sizes):
    rows = [["red"] * (size - 1) + ["ladder:0"] for size in sizes]
    rows[0][0], rows[-1][-1] = "start", "ladder:finish"
    return json.dumps({"floors": rows, "deck": {"red/3": 500}})


def test_a_clean_file(load):
    settings = load(CLEAN)
    assert (settings.set_name, settings.board.finish, settings.board.ladders) == ("Forêt", 8, {2: 6, 7: 8})
    assert settings.board.colours[:4] == (None, Half.RED, None, Half.GREEN)
    assert Counter(map(str, settings.deck)) == json.loads(CLEAN)["deck"]


def test_the_order_of_the_cards_in_a_file_changes_nothing(load):
    data = json.loads(CLEAN)
    data["deck"] = dict(reversed(data["deck"].items()))
    assert load(json.dumps(data)) == load(CLEAN)


def test_the_shipped_sets():
    standard, short = map(sets.named, sets.OPEN_SETS)
    assert standard is sets.standard()
    assert ([len(floor) for floor in standard.board.floors], len(standard.deck)) == ([28, 20, 12], 72)
    assert ([len(floor) for floor in short.board.floors], len(short.deck)) == ([20, 12], 48)
    # Those of the box, and no newer one: every release can play these sets.
    for settings in (standard, short):
        assert {half for card in settings.deck for half in card} == {
            half for half in Half if half <= Half.ALL
        }
    on_disk = {path.stem for path in resources.path("sets").iterdir()}
    assert on_disk == {standard.set_name, short.set_name, *sets.JOURNEY_SETS}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", [CLEAN, FRENCH], ids=["English", "French"])
def test_any_encoding_line_ending_and_language(load, encoding, newline, text):
    assert load(text.replace("\n", newline).encode(encoding)) == load(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"red"', '" RED\t"'),
        ('"red"', '"red\u200b"'),
        ('"ladder:2"', '"Ladder: 02"'),
        ('"floors"', '"FLOORS "'),
        ('"deck":', '"deck"\u00a0:'),
        ("gain_token", "Gain Token"),
        ("gain_token", "gain-token"),
        ('"red"', '"Red."'),
        ('"blue"', "“blue”"),
        ('"blue"', "blue"),
        ('"green"]', '"green",] // the ground floor'),
        (": 2,", ": 2"),
        ("ladder:2", "échelle 2"),
        ("ladder:finish", "Échelle"),
        ("ladder:finish", "Finish"),
        ('"floors"', '"Plateau"'),
        ('"name"', '"//": "mine", "_comment": "too", "name"'),
        ('"name"', '"format": null, "name"'),
        ("Forêt", " Fore\u0302t\u00a0"),
        ('"red/3": 2', '"red/3": "2"'),
        ('"red/3": 2', '"red/3": 2.0, "red/4": 0'),
        ('"name"', '"format": 1, "comment": {"red/3": "a \\"}\\""}, "name"'),
    ],
)
def test_harmless_differences(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


def test_a_set_with_no_name_takes_its_files(load):
    assert load(CLEAN.replace('"name": "Forêt",', "")).set_name == "mine"


def test_a_name_holds_nothing_that_cannot_be_shown_or_saved(load):
    assert load(CLEAN.replace("Forêt", "A\\ud800\\u0007\\nB")).set_name == "A B"


@pytest.mark.parametrize(
    "name", ["L’été d'Éva", "http://a # b /* c */", "[1,] {2,}", "Le « jardin », “x”", "👩\u200d🔧"]
)
def test_a_name_stays_as_typed(load, name):
    assert load("// mine\n" + CLEAN.replace("Forêt", name)).set_name == name


def test_a_name_may_be_a_number(load):
    assert load(CLEAN.replace('"Forêt"', "2024")).set_name == "2024"


def test_a_board_with_no_deck_gets_the_standard_one():
    settings = sets.load(ROOT / "tests/fixtures/set-as-typed.json")
    assert (settings.set_name, settings.board.ladders) == ("Le jardin", {3: 9, 11: 12})
    assert settings.deck == sets.standard().deck


def test_a_deck_with_no_board_gets_the_standard_one(load):
    settings = load('{"pioche": {"Pioche/Défausse": 3}, "étages": null}')
    assert (settings.board, settings.deck) == (sets.standard().board, (parse_card("draw/discard"),) * 3)


@pytest.mark.parametrize("code", language.codes())
@pytest.mark.parametrize("half", Half)
def test_a_card_may_be_written_as_it_is_shown(load, code, half):
    card = Card(half, half)
    assert load(json.dumps({"deck": {card_name(language.load(code), card): 2}})).deck == (card, card)


def test_the_largest_and_smallest_sets(load):
    assert load(floors(60, 60, 60, 60, 60)).board.finish == 300
    assert load(floors(4)).deck == (parse_card("red/3"),) * 500


def changed(clean, typed):
    assert clean in CLEAN
    return CLEAN.replace(clean, typed, 1)


MISTAKES = [
    (" \r\n", Cause.EMPTY, {}),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Cause.NOT_TEXT, {}),
    (CLEAN.encode("utf-16")[:-1], Cause.NOT_TEXT, {}),
    (" " * 2**20 + CLEAN, Cause.TOO_LARGE, {"limit": 2**20}),
    ("[" * 200_000, Cause.TOO_DEEP, {}),
    (CLEAN[: CLEAN.index("purple")], Cause.CUT_SHORT, {"line": 5}),
    (CLEAN[:-2], Cause.CUT_SHORT, {"line": 12}),
    (changed(": 2", ": " + "9" * 5000), Cause.NUMBER_TOO_LONG, {"line": 8, "column": 14}),
    ("{\\rtf1\\ansi " + CLEAN, Cause.NOT_PLAIN_TEXT, {}),
    (b"PK\x03\x04\x14\0", Cause.NOT_PLAIN_TEXT, {}),
    (
        ("\n\n" + changed('"blue",', '"blue"')).replace("\n", "\r"),
        Cause.MISSING_COMMA,
        {"line": 7, "column": 12},
    ),
    ("/* one\ntwo */ // three\n" + changed("red/3", "red/7"), Cause.UNKNOWN_HALF, {"line": 10}),
    (changed("x2/all", "red/3"), Cause.DUPLICATE_KEY, {"word": "red/3", "line": 11, "first_line": 8}),
    (changed("x2/all", "Rouge/3"), Cause.DUPLICATE_KEY, {"word": "Rouge/3", "line": 11, "first_line": 8}),
    (changed('"name"', '"Deck"'), Cause.DUPLICATE_KEY, {"line": 7, "first_line": 2}),
    ("[]", Cause.NOT_A_SET, {}),
    ('{"language": "fr"}', Cause.NOT_A_SET, {}),
    (changed('"name"', '"format": 2, "tiles"'), Cause.NEWER_FORMAT, {"line": 2}),
    (changed('"deck"', '"dek"'), Cause.UNKNOWN_KEY, {"word": "dek", "line": 7}),
    (changed('"floors"', '"Flors"'), Cause.UNKNOWN_KEY, {"word": "Flors", "line": 3}),
    (changed("Forêt", "x" * 41), Cause.BAD_NAME, {"line": 2}),
    ('{"floors": ["start"], "deck": {}}', Cause.BAD_FLOORS, {"line": 1}),
    (floors(4).replace('{"red/3": 500}', '["red/3"]'), Cause.BAD_DECK, {"line": 1}),
    (changed("plus/cheat", "plus"), Cause.NOT_A_CARD, {"word": "plus", "line": 10}),
    (changed("red/3", "red/7"), Cause.UNKNOWN_HALF, {"word": "7", "line": 8}),
    *(
        (changed(": 2", f": {count}"), Cause.BAD_COUNT, {"word": "red/3", "line": 8})
        for count in ("-1", "1.5", "true", "null", "NaN", "501", "1e99", "1e999", "1,5", '"1,000"')
    ),
    (changed(": 2", ": 498"), Cause.DECK_SIZE, {"count": 501}),
    (floors(4).replace("500", "1"), Cause.DECK_SIZE, {"count": 1}),
    ('{"floors": [], "deck": {}}', Cause.FLOOR_COUNT, {"count": 0}),
    (floors(*[4] * 6), Cause.FLOOR_COUNT, {"count": 6, "most": 5}),
    (floors(4, 61), Cause.FLOOR_SIZE, {"floor": 2, "count": 61, "most": 60}),
    (floors(3), Cause.FLOOR_SIZE, {"floor": 1, "count": 3, "least": 4}),
    (changed("purple", "Pink"), Cause.UNKNOWN_SQUARE, {"square": "2:1", "word": "Pink"}),
    (changed('"purple"', "4"), Cause.UNKNOWN_SQUARE, {"square": "2:1", "word": "4"}),
    (changed("ladder:2", "ladder:4"), Cause.LADDER_TO_NOWHERE, {"square": "1:2", "floor": 2, "last": 3}),
    (changed("ladder:2", "Échelle 9"), Cause.LADDER_TO_NOWHERE, {"word": "Échelle 9"}),
    (changed("ladder:2", "ladder"), Cause.LADDER_TO_NOWHERE, {"word": "ladder"}),
    (changed("ladder:2", "ladder to floor 3, square 2"), Cause.LADDER_TO_NOWHERE, {"square": "1:2"}),
    (changed("yellow", "Arrivée"), Cause.UNKNOWN_SQUARE, {"square": "2:2", "word": "Arrivée"}),
    (changed("ladder:2", "ladder:finish"), Cause.LADDER_TO_NOWHERE, {"square": "1:2"}),
    (changed("ladder:finish", "ladder:0"), Cause.LAST_LADDER, {"square": "2:3"}),
    (changed("ladder:2", "red"), Cause.NO_WAY_UP, {"floor": 1}),
    (changed("start", "red"), Cause.NO_START, {}),
    (changed("blue", "start"), Cause.EXTRA_START, {"square": "2:0"}),
]


@pytest.mark.parametrize(
    ("content", "cause", "details"), MISTAKES, ids=[f"{n} {case[1].name}" for n, case in enumerate(MISTAKES)]
)
def test_a_mistake_is_named_and_placed(load, content, cause, details):
    with pytest.raises(BadFileError, match=r"mine\.json: ") as caught:
        load(content)
    mistake = caught.value.mistake
    assert mistake.cause is cause
    assert {name: mistake.details[name] for name in details} == details


@pytest.mark.parametrize(("name", "cause"), [("absent.json", Cause.NOT_FOUND), ("", Cause.NOT_A_FILE)])
def test_a_file_that_cannot_be_opened(tmp_path, name, cause):
    with pytest.raises(BadFileError) as caught:
        sets.load(tmp_path / name)
    assert caught.value.mistake.cause is cause


def test_every_cause_of_a_set_or_a_board_is_tested_here():
    causes = list(Cause)
    assert set(causes[causes.index(Cause.NOT_A_SET) :]) <= {case[1] for case in MISTAKES}


@pytest.mark.parametrize("stray", ["", '"', "{", "}", ",", "\\"])
def test_no_slip_of_one_key_escapes_as_another_error(load, stray):
    mistakes = []
    for place in range(len(CLEAN)):
        try:
            load(CLEAN[:place] + stray + CLEAN[place + 1 :])
        except BadFileError as error:
            mistakes.append(error.mistake)
    assert len(mistakes) > len(CLEAN) / 2
    assert None not in mistakes


def test_the_longest_name_and_the_largest_file(load):
    assert load(CLEAN.replace("Forêt", "n" * 40)).set_name == "n" * 40
    assert load(CLEAN.encode().ljust(2**20)) == load(CLEAN)
