import json
from random import Random

import pytest

from core.files.mistakes import Cause, Mistake
from core.files.typed_json import parse, salvage

CLEAN = {"name": "Zoé", "list": ["a", 3, True, None]}


@pytest.mark.parametrize(
    "typed",
    [
        '// it\'s "mine\n{"name": "Zoé", # one\n"list": /* [ */ ["a", 3, true, null]} // end',
        '```json\n{"name": "Zoé", "list": ["a", 3, true, null]}\n```\n',
        '// a soft return\u2028{"name": "Zoé", "list": ["a", 3, true, null]}\x1a',
        '{"name": "Zoé", "list": ["a", 3, true, null, /* more */ ], // later\n};',
        '{"name": "Zoé"\n"list": ["a"\n3 // three\ntrue\nnull]}',
        "{“name”: “Zoé”, „list“: [”a”, 3, true, null]}",
        '{"name”: “Zoé", "list": ["a”, 3, true, null]}',
        '{"name": "Zoé”,\n"list": ["a", 3, true, null]}',
        "{«\u00a0name\u00a0»\u202f: « Zoé »,\u00a0»list »:[«a», 3, true, null]}",
        "{'name': 'Zoé', ‘list’: [’a', 3, True, None]}",
        "{name = Zoé, list: [a, +03, TRUE, NULL]}",
        '\u200b{"name":\u3000"Zoé",\ufeff"list": ["a", 3., true, null]}',
    ],
)
def test_one_meaning_reads_as_the_clean_file(typed):
    assert parse(typed) == CLEAN


@pytest.mark.parametrize("quotes", ['""', "“”", "«»", "''", "‘’"])
@pytest.mark.parametrize(
    "text",
    [
        "L’été d'Éva",
        "a // b # c /* d */",
        "[1,] {2,}",
        "Le « jardin », ici",
        "“oui”, dit-il",
        "a\u00a0b",
        "True",
        "",
    ],
)
def test_text_stays_as_typed(quotes, text):
    left, right = quotes
    assert parse(f"{{{left}k{right}: {left}{text}{right}, {left}n{right}: 1,}}") == {"k": text, "n": 1}


def test_escapes():
    assert parse(r"""['l\'a', "C:\jeux", “\"\u00e9\ud83d\ude00\\”]""") == ["l'a", r"C:\jeux", '"é😀\\']


def test_a_comma_in_a_number_is_a_point_only_after_a_key():
    assert parse('{"a": 0,5, "b": [0,5], "c":1,3/4:2}') == {"a": 0.5, "b": [0, 5], "c": 1, "3/4": 2}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("^Mon plateau\n{}", Cause.NO_BRACKET),
        ('{"a": 1}\n^"b": 2}', Cause.AFTER_THE_END),
        ('{"a": [1, 2\n^}', Cause.NOT_CLOSED),
        ('{"a": [[1],\n"b"^: 2}', Cause.NOT_CLOSED),
        ('["a"^ "b"]', Cause.MISSING_COMMA),
        ("[“a”^ “b”]", Cause.MISSING_COMMA),
        ('{"a": 1^; "b": 2}', Cause.MISSING_COMMA),
        ('{"a": 1,^, "b": 2}', Cause.NO_KEY),
        ('{"a"^ 1}', Cause.NO_COLON),
        ("[1, ^, 2]", Cause.NO_VALUE),
        ('{"a": ^Le jardin}', Cause.NO_QUOTES),
        ('{"a": ^"Zoé,\n"b": 2}', Cause.OPEN_QUOTE),
        ('{"a": ^"Zoé, "b": 2, "c": "d"}', Cause.OPEN_QUOTE),
        ("{“a”: ^“Zoé, “b”: 2, “c”: “d”}", Cause.OPEN_QUOTE),
        ("{'a': 'Zoé, 'b'^: 2, 'c': 'd'}", Cause.MISSING_COMMA),
        ('{"a": ^"Le "grand" jardin"}', Cause.OPEN_QUOTE),
        ("[1, ^/* 2]", Cause.OPEN_COMMENT),
        ('{"a": ^1,000}', Cause.COMMA_IN_NUMBER),
    ],
)
def test_anything_else_is_placed_in_the_text_as_typed(typed, cause):
    before, after = f"/* é\n😀 */ {typed}".split("^")
    with pytest.raises(Mistake) as caught:
        parse(before + after)
    lines, details = before.split("\n"), caught.value.details
    assert (caught.value.cause, details["line"], details["column"]) == (cause, len(lines), len(lines[-1]) + 1)


def test_a_file_cut_anywhere_is_refused_and_gives_no_wrong_value():
    whole = {"name": "Zoé", "volume": 0.25, "muted": True, "done": ["a", "b"], "pawn": 12}
    text = json.dumps(whole, indent=1)
    for length in range(1, len(text)):
        with pytest.raises(Mistake, match="cut short"):
            parse(text[:length])
        assert all(whole[key] == value for key, value in salvage(text[:length]).items())
    assert salvage(text[:-1]) == whole


def any_value(random, depth=0):
    def text():
        return "".join(random.choices("a1 \"\\'“”«»,:]}#/*\n\u00a0😀", k=random.randrange(6)))

    kind = random.randrange(2 if depth == 0 else 4 if depth < 3 else 1) + (depth >= 3) * 2
    if kind == 0:
        return [any_value(random, depth + 1) for _ in range(random.randrange(4))]
    if kind == 1:
        return {text(): any_value(random, depth + 1) for _ in range(random.randrange(4))}
    return random.choice([text(), text(), 0, -12, 10**30, 1.5, -2e-30, 1e300, float("-inf"), True, None])


def test_strict_json_means_what_it_always_does():
    random = Random(1)
    for _ in range(1500):
        value = any_value(random)
        layout = random.choice([{"indent": 1}, {"separators": (",", ":")}, {}])
        assert repr(parse(json.dumps(value, ensure_ascii=random.random() < 0.3, **layout))) == repr(value)


def test_no_slip_raises_another_error():
    random, refused = Random(2), 0
    for _ in range(1500):
        text = json.dumps(any_value(random), ensure_ascii=False)
        place = random.randrange(len(text))
        text = text[:place] + random.choice(["", *"\"'“«\\,:[{/#\n"]) + text[place + 1 :]
        try:
            parse(text)
        except Mistake:
            salvage(text)
            refused += 1
    assert refused > 750
