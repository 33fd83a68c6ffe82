from dataclasses import fields
from itertools import product
from typing import get_args, get_type_hints

import pytest

from core import events, sets
from core.actions import free_text, word
from core.bots.intent import Aim, Intent
from core.cards import COLOURS, Card, Half
from core.challenges import Answer, Task
from core.events import TokenCause
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.words.language import load
from core.words.voice import Voice
from net.messages import events as table
from net.presenter.narrator import Narrator
from tests.support.actions import with_actions
from tests.support.samples import NAMES, assert_clean, game

BOARD = sets.standard().board
RED = BOARD.colours.index(Half.RED)
RULE = Rule(parse_columns("IF red action THEN lose_token x2 ELSE 3< UNLESS action"))
CARD = Card(Half.RED, Half.ONE)
# The next line shows what these mean.
SILENT = {events.Walked, events.CardResolving, events.RuleEnded}
REFEREED = {
    type(event): event
    for event in (
        table.ChallengeSet(1, 0, Task("die", 1)),
        table.ChallengePlayed(1, 0, Task("duel", 1), Answer((1,)), 2, 0),
        table.Noticed(1, word("oui")),
        table.BotReacted(2, "laugh"),
        table.BotRemarked(2, "lucky"),
    )
}


def log_of(language, happenings, rules=(RULE,), names=NAMES, you=0):
    narrator, log = Narrator(BOARD, Voice(language, names, you), rules), []
    for event in happenings:
        if line := narrator.tell(event):
            if line.replaces_last:
                log.pop()
            log.append(line.text)
    return log


def examples(kind):
    """An event of this type for each value of its flags and enumerations."""
    if kind in REFEREED:
        return [REFEREED[kind]]
    values = {
        bool: [False, True],
        str: ["Zoe"],
        tuple[int, int] | None: [None, (2, 1)],
        Half: [Half.DRAW],
        Card: [CARD],
        Card | None: [None, CARD],
        Rule: [RULE],
        Intent: [Intent(Aim.EVICT)],
        TokenCause: list(TokenCause),
        table.BallotKind: list(table.BallotKind),
    }
    named = {"row": [0], "effect": [0], "giver": [0, 2], "by": [0, 1], "rounds": [(((0, 3), (1, 5)),)]}
    hints = get_type_hints(kind)
    choices = [named.get(each.name) or values.get(hints[each.name], [1]) for each in fields(kind)]
    return [kind(*chosen) for chosen in product(*choices)]


@pytest.mark.parametrize("kind", get_args(table.AnyEvent))
def test_every_event_is_worded(language, kind):
    for event, you in product(examples(kind), (None, 0, 1)):
        log = log_of(language, [event], you=you)
        assert len(log) == (kind not in SILENT)
        for text in log:
            assert_clean(text, language)
            assert you is None or NAMES[you] not in text


def test_every_shortfall_has_its_own_reason(language):
    exchanges = (Half.TAKE_CARD, Half.GIVE_CARD, Half.TAKE_TOKEN, Half.GIVE_TOKEN)
    halves = (*COLOURS, *exchanges, Half.PAWN, Half.DRAW, Half.DISCARD, Half.LOSE_TOKEN)
    assert len(set(log_of(language, [events.FellShort(1, half) for half in halves]))) == len(halves)


def test_a_move_grows_into_one_line(language, pick):
    move = [
        events.Rolled(0, 4),
        events.Walked(0, 0, 4, RED),
        events.Landed(0, RED, False),
        events.TokensChanged(0, 1, TokenCause.LADDER),
    ]
    assert log_of(language, move[:3]) == [
        pick(
            "You roll a 4 and stop on a red square.", "Vous faites 4 et vous vous arrêtez sur une case rouge."
        )
    ]
    assert log_of(language, move, you=None) == [
        pick(
            "Alice rolls a 4, stops on a red square and gains a token for passing the ladder.",
            "Alice fait 4, s’arrête sur une case rouge et gagne un jeton en passant devant l’échelle.",
        )
    ]


def test_a_rule_says_its_cause_its_shortfall_and_its_else(language, pick):
    rule = Rule(parse_columns("IF red THEN lose_token x2 ELSE 3<"))
    happenings = [
        events.RuleApplied(2, 0),
        events.CardResolving(2, 0, 0),
        events.TokensChanged(2, -1, TokenCause.RULE),
        events.FellShort(2, Half.LOSE_TOKEN),
        events.CardResolving(2, 0, 1),
        events.Walked(2, 4, -3, RED),
        events.Landed(2, RED, False),
        events.RuleEnded(2, 0),
        events.CardPassed(0, 2, None, True),
    ]
    assert log_of(language, happenings, [rule]) == [
        pick(
            "Rule 1 (red square): Émile loses a token and has no token left to lose.",
            "Règle 1 (case rouge) : Émile perd un jeton et n’a plus de jeton à perdre.",
        ),
        pick(
            "Rule 1, ELSE: Émile moves back 3 squares to a red square.",
            "Règle 1, SINON : Émile recule de 3 cases jusqu’à une case rouge.",
        ),
        pick("Émile steals a card from you.", "Émile vous vole une carte."),
    ]


def test_a_rules_cards_share_a_line_and_discards_are_added_up(language, pick):
    rule = Rule(parse_columns("IF red THEN gain_token discard x2"))
    happenings = [
        events.RuleApplied(2, 0),
        events.CardResolving(2, 0, 0),
        events.TokensChanged(2, 1, TokenCause.RULE),
        events.CardResolving(2, 0, 1),
        *[events.Discarded(2, CARD, voluntary=False)] * 2,
    ]
    assert log_of(language, happenings, [rule]) == [
        pick(
            "Rule 1 (red square): Émile gains a token, then discards 2 cards.",
            "Règle 1 (case rouge) : Émile gagne un jeton, puis défausse 2 cartes.",
        )
    ]


def test_a_theft_that_is_thwarted_is_one_line(language, pick):
    happenings = [
        events.RuleApplied(2, 0),
        table.BotIntent(2, Intent(Aim.SLOW, seat=0)),
        events.CardResolving(2, 0, 0),
        events.TokensChanged(0, -2, TokenCause.DUMPED),
        events.FellShort(2, Half.TAKE_TOKEN),
    ]
    assert log_of(language, happenings, [Rule(parse_columns("IF red THEN take_token"))]) == [
        pick(
            "Rule 1 (red square): Émile tries to steal, but you throw away 2 tokens instead.",
            "Règle 1 (case rouge) : Émile tente un vol, mais vous préférez jeter 2 jetons.",
        )
    ]


def test_a_stolen_card_is_named_only_to_the_two_players():
    told = [log_of(load("en"), [events.CardPassed(0, 2, CARD, True)], you=you)[0] for you in (0, 2, 1, None)]
    assert ["Red / Score 1" in text for text in told] == [True, True, False, False]


def test_a_bots_reason_is_told_once_a_turn_and_only_if_its_move_does_not_show_it():
    trap, advance = (table.BotIntent(1, Intent(aim, seat=0)) for aim in (Aim.TRAP, Aim.ADVANCE))
    assert log_of(load("en"), [advance, trap, trap]) == ["Bot Hibou wants to set a trap for you."]


def test_a_verdict_names_the_action_of_unless_and_then_that_of_then():
    rules = with_actions(
        [Rule(parse_columns("IF red THEN action UNLESS action"))], map(free_text, ["Hop", "Clap"])
    )
    happenings = [
        events.RuleApplied(2, 0),
        events.Judged(2, 0, False),
        events.CardResolving(2, 0, 0),
        events.Judged(2, 0, True),
    ]
    assert log_of(load("en"), happenings, rules) == [
        "Rule 1 (red square): Émile fails the Action “Clap”.",
        "Rule 1: Émile manages the Action “Hop”.",
    ]


def test_a_verdict_leaves_the_line_of_an_earlier_card():
    rules = with_actions([Rule(parse_columns("IF red THEN gain_token action"))], [free_text("Hop")])
    gain = [events.CardResolving(2, 0, 0), events.TokensChanged(2, 1, TokenCause.RULE)]
    happenings = [events.RuleApplied(2, 0), *gain, events.CardResolving(2, 0, 1), events.Judged(2, 0, True)]
    assert log_of(load("en"), happenings, rules) == [
        "Rule 1 (red square): Émile gains a token.",
        "Rule 1: Émile manages the Action “Hop”.",
    ]


def test_a_drawn_card_is_not_named_since_a_screen_may_be_shared(language):
    assert log_of(language, [events.Drew(0, CARD)]) == log_of(language, [events.Drew(0, None)])


def test_a_line_does_not_replace_one_that_came_between(language):
    narrator = Narrator(BOARD, Voice(language, NAMES, 0), ())
    for interrupt in (narrator.interrupt, lambda: narrator.tell(table.TimedOut(1))):
        narrator.tell(events.Rolled(1, 4))
        interrupt()
        assert not narrator.tell(events.Landed(1, RED, False)).replaces_last


def test_a_bots_reason_does_not_cut_its_move_in_two(language):
    reason = table.BotIntent(1, Intent(Aim.EVICT))
    assert len(log_of(language, [events.Rolled(1, 4), reason, events.Climbed(1, 0, RED, 3, 3)])) == 1


@pytest.mark.parametrize(
    ("name", "of_name"),
    [
        ("Alice", "d’Alice"),
        ("émile", "d’émile"),
        ("Yves", "d’Yves"),
        ("Hélène", "d’Hélène"),
        ("Yann", "de Yann"),
        ("Hibou", "de Hibou"),
        ("{round} [a|b]", "de {round} [a|b]"),
    ],
)
def test_elision_before_a_name(language, pick, name, of_name):
    assert log_of(language, [events.TurnStarted(0, 2)], names=[name], you=None) == [
        pick(f"{name}’s turn (round 2)", f"Au tour {of_name} (manche 2)")
    ]


def test_a_name_keeps_its_case(language):
    assert log_of(language, [events.Rolled(0, 2)], names=["zoé"], you=None)[0].startswith("zoé ")


@pytest.mark.parametrize(("seed", "level"), [(0, "random"), (1, "random"), (2, "random"), (3, "greedy")])
def test_whole_games_read_cleanly_and_the_table_is_followed(language, seed, level):
    narrator = Narrator(BOARD, Voice(language, NAMES, 0), ())
    for view, _, happenings in game(seed, level):
        assert view is None or narrator.rules == view.rules
        for line in filter(None, map(narrator.tell, happenings)):
            assert_clean(line.text, language)
    assert narrator.rules
