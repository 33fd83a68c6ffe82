from random import Random

import pytest

from core.actions import free_text
from core.cards import Half
from core.columns import EFFECT_COLUMNS, Column
from core.rule import Laid, Rule
from core.scenarios.notation import parse_columns
from core.words.language import load
from core.words.pitfalls import rule_warning
from core.words.rules import effects_label, rule_sentence, rule_summary
from tests.support.samples import ACTIONS, assert_clean, random_draft, random_laid, random_rule


def sentence(language, laid):
    return "".join(phrase.text for phrase in rule_sentence(language, laid))


@pytest.mark.parametrize(
    ("rule", "english", "french"),
    [
        ("", "If a player …, they …", "Si un joueur …, il …"),
        ("IF 3 THEN x2", "If a player rolls a 3, they …", "Si un joueur fait un 3, il …"),
        (
            "IF red THEN 3> x2",
            "If a player stops on a red square, they move forward 6 squares.",
            "Si un joueur s’arrête sur une case rouge, il avance de 6 cases.",
        ),
        (
            "IF draw draw THEN blue< x2 draw",
            "If a player draws a card, they move back to the second blue square, then draw another card.",
            (
                "Si un joueur pioche, il recule jusqu’à la deuxième case bleue, puis il pioche une carte "
                "de plus."
            ),
        ),
        (
            "IF red THEN action all ELSE 1<",
            (
                "If a player stops on a red square, everyone must quack like a duck; if the player fails, "
                "they move back one square."
            ),
            (
                "Si un joueur s’arrête sur une case rouge, tout le monde doit imiter un canard ; si ce "
                "joueur échoue, il recule d’une case."
            ),
        ),
        (
            "IF roll 6 THEN draw draw x2 2> 2>",
            "If a player rolls a 6, they draw 3 cards, then move forward 2 squares twice.",
            "Si un joueur fait un 6, il pioche 3 cartes, puis il avance de 2 cases deux fois.",
        ),
        (
            "IF action THEN lose_token ELSE roll< x2",
            (
                "If a player says yes or no, they lose a token; if they can’t, they roll the die to move "
                "back twice as far."
            ),
            (
                "Si un joueur dit oui ou non, il perd un jeton ; s’il ne peut pas, il lance le dé pour "
                "reculer deux fois plus loin."
            ),
        ),
        (
            "IF 1 THEN gain_token x2 all draw UNLESS green",
            (
                "If a player rolls a 1, everyone gains 2 tokens, then the player draws a card, unless the "
                "player is on a green square."
            ),
            (
                "Si un joueur fait un 1, tout le monde gagne 2 jetons, puis ce joueur pioche une carte, "
                "sauf si ce joueur est sur une case verte."
            ),
        ),
        (
            "IF pawn THEN 4< UNLESS roll> action draw",
            (
                "If a player joins another pawn, they move back 4 squares, unless they have drawn a card "
                "this turn, quack like a duck and choose to roll and move forward."
            ),
            (
                "Si un joueur rejoint un autre pion, il recule de 4 cases, sauf s’il a pioché pendant ce "
                "tour, qu’il imite un canard et qu’il préfère lancer le dé pour avancer."
            ),
        ),
    ],
)
def test_sentences(language, pick, rule, english, french):
    assert sentence(language, parse_columns(rule)) == pick(english, french)


@pytest.mark.parametrize(
    ("rule", "english", "french"),
    [
        (
            "IF red THEN 3> x2",
            "On a red square, you move forward 6 squares.",
            "Sur une case rouge, on avance de 6 cases.",
        ),
        (
            "IF 2 orange THEN blue> UNLESS draw",
            "On an orange square after a 2, you move forward to blue, unless you have drawn a card.",
            "Sur une case orange après un 2, on avance jusqu’au bleu, sauf si on a pioché.",
        ),
        (
            "IF draw THEN lose_token ELSE 1<",
            "If you draw a card, you lose a token, or else you move back one square.",
            "Si on pioche, on perd un jeton ; sinon, on recule d’une case.",
        ),
    ],
)
def test_summaries(language, pick, rule, english, french):
    assert rule_summary(language, parse_columns(rule)) == pick(english, french)


def test_a_summary_needs_no_verb_for_a_place():
    summary = rule_summary(load("en"), parse_columns("IF draw THEN draw UNLESS red"))
    assert summary == "If you draw a card, you draw another card, except on a red square."


@pytest.mark.parametrize(
    ("then", "words"),
    [("take_card", "steal a card from an opponent"), ("take_card x2", "steal 2 cards from opponents")],
)
def test_several_exchanges_may_be_with_several_opponents(then, words):
    assert sentence(load("en"), parse_columns(f"IF 3 THEN {then}")) == f"If a player rolls a 3, they {words}."


@pytest.mark.parametrize(
    ("rule", "english", "french"),
    [
        ("IF draw THEN draw x2", "draw 2 more cards.", "pioche 2 cartes de plus."),
        ("IF draw THEN draw all", "everyone draws a card.", "tout le monde pioche une carte."),
        ("IF take_token THEN 1> ELSE take_token", "steal another token.", "vole un jeton de plus."),
        ("IF 1 THEN gain_token 2> gain_token", "gain another token.", "gagne un jeton de plus."),
        ("IF 6 THEN roll>", "roll again to move forward.", "relance le dé pour avancer."),
        ("IF red THEN red>", "to the next red square.", "jusqu’à la prochaine case rouge."),
        ("IF 1 THEN action 1> action", "like a duck again.", "imiter un canard de nouveau."),
    ],
)
def test_an_effect_says_that_it_repeats_what_was_just_done(language, pick, rule, english, french):
    assert rule_summary(language, parse_columns(rule)).endswith(pick(english, french))


@pytest.mark.parametrize("tell", [sentence, rule_summary])
def test_an_action_is_demanded_as_an_effect_and_only_there(language, pick, tell):
    for action in ACTIONS:
        for column in Column:
            text = tell(language, [Laid(column, Half.ACTION, action=action)])
            assert (pick(" must ", " doit ") in text) == (column in EFFECT_COLUMNS), text


def test_a_label_tells_then_alone(language, pick):
    rule = Rule(parse_columns("IF red THEN 2> draw all ELSE 1<"))
    assert effects_label(language, rule) == pick(
        "move forward 2 squares, then draw a card (everyone)",
        "avancer de 2 cases, puis piocher une carte (tout le monde)",
    )


def test_each_phrase_names_its_column(language):
    phrases = rule_sentence(language, parse_columns("IF 1 THEN 2> ELSE 3> UNLESS 4"))
    told = [(phrase.column, "".join(filter(str.isdigit, phrase.text))) for phrase in phrases]
    assert [each for each in told if each != (None, "")] == list(zip(Column, "1234", strict=True))


@pytest.mark.parametrize("column", Column)
def test_no_two_cards_read_alike_in_a_column(language, column):
    halves = set(Half) - {Half.PLUS, Half.CHEAT, Half.X2, Half.ALL}
    for tell in (sentence, rule_summary):
        assert len({tell(language, [random_laid(Random(0), column, half)]) for half in halves}) == len(halves)


def test_any_draft_reads_cleanly(language):
    rng = Random(1)
    for _ in range(500):
        draft = random_draft(rng)
        for text in (
            sentence(language, draft),
            rule_summary(language, draft),
            effects_label(language, Rule(tuple(random_rule(rng)))),
        ):
            assert_clean(text, language)
        if warning := rule_warning(language, draft):
            assert_clean(warning, language)


def test_a_card_may_still_lack_its_direction_or_action(language):
    assert "3" in sentence(language, [Laid(Column.THEN, Half.THREE)])
    for column in Column:
        for half in Half:
            assert_clean(sentence(language, [Laid(column, half)]), language)
            assert_clean(rule_summary(language, [Laid(column, half)]), language)


@pytest.mark.parametrize("column", Column)
def test_free_text_is_never_interpreted(language, column):
    text = "[a|b] {does} {IF} %n <b>de Alice</b>! l'un"
    laid = [Laid(column, Half.ACTION, action=free_text(text))]
    assert text in sentence(language, laid)
    assert text in rule_summary(language, laid)


@pytest.mark.parametrize("half", ["1>", "draw", "gain_token", "red>", "roll>", "action"])
def test_a_tall_stack_of_doubles_is_counted_as_the_engine_does(language, half):
    for doubles, times in ((30, 2**30), (70, 2**70), (600, 2**500)):
        *rule, double = parse_columns(f"IF red THEN {half} x2")
        assert str(times) in sentence(language, (*rule, *[double] * doubles))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("IF 1 2 THEN draw", "never trigger: the die"),
        ("IF draw red THEN 1> UNLESS draw", "never trigger: its UNLESS"),
        ("IF red THEN 1> UNLESS red", "hardly ever trigger"),
        ("IF draw THEN 1> UNLESS red blue", "two colours"),
        ("IF 3 THEN 1> UNLESS 4", "UNLESS is useless: the die"),
        ("IF red THEN 1> UNLESS blue", "hardly ever help"),
        ("IF red THEN 1> x2 gain_token roll< ELSE draw", "ELSE is useless"),
        ("IF red red THEN 1>", "wasted"),
        ("IF red THEN 1> all x2 all", "wasted"),
        ("IF red blue THEN 1>", "rare"),
    ],
)
def test_warnings(rule, words):
    assert words in rule_warning(load("en"), parse_columns(rule))


@pytest.mark.parametrize(
    "rule",
    [
        "",
        "IF red ELSE draw",
        "IF roll THEN 1< UNLESS roll>",
        "IF action THEN 1< UNLESS action",
        "IF draw THEN 1< UNLESS draw red",
        "IF red THEN 1> blue> ELSE draw",
        "IF red THEN draw all draw all x2 x2",
    ],
)
def test_a_sound_rule_gets_no_warning(rule):
    assert rule_warning(load("en"), parse_columns(rule)) == ""
