"""Each fault that the checks name, made by one change to a real position."""

from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from core import events as ev
from core import moves, sets
from core import questions as q
from core.cards import Half
from core.codec.checks import check_events, check_state, check_view
from core.rule import Rule
from core.state import OffTurnMoment, Run
from core.view import view_of
from tests.support.positions import position

STANDARD = sets.standard()
FINISH = STANDARD.board.finish
AT_REST = position(
    {"at": "1:12", "tokens": 1, "hand": ["red/3"]}, {"tokens": 1}, rules=["IF red THEN action ELSE draw"]
)
RULE = AT_REST.rules[0]
RUNNING = Run(row=0, seat=0, subject=0, effect=0)
WAITING = {"run": None, "waiting": (OffTurnMoment(1),)}

# A question that fits, what else its position needs, and changes to the question that each spoil it.
QUESTIONS = [
    (q.ClimbQuestion(0, 1, 1, 0, 0), {}, {"seat": 1, "steps": 0, "direction": 0, "price": -1, "passed": -1}),
    (q.RuleQuestion(1, 1), WAITING, {"seat": 2, "rows": 0}),
    (q.RuleQuestion(1, 1), WAITING, {"rows": 2}),
    (q.EscapeQuestion(0, -1), {}, {"direction": 0}),
    (q.VerdictQuestion(0, (1,), 1, False), {}, {"places": (), "times": 0}),
    (q.VerdictQuestion(0, (1,), 1, False), {}, {"places": (0,)}),
    (q.VerdictQuestion(0, (1,), 1, False), {}, {"places": (3,)}),
    (q.TargetQuestion(0, Half.GIVE_TOKEN, 1), {}, {"seat": 1, "half": Half.DRAW, "left": 0}),
    (q.DiscardQuestion(0, 1), {}, {"seat": 1, "left": 0}),
    (q.TheftQuestion(1, 0, 1), {}, {"seat": 0, "thief": 1, "left": 0}),
    (q.CheatQuestion(0), {}, {"seat": 1}),
]


def asking(question, **changes):
    return {"question": question, "run": RUNNING, **changes}


def running(**changes):
    return asking(q.EscapeQuestion(0, 1), run=replace(RUNNING, **changes))


def test_every_question_is_tried_here():
    assert {type(question) for question, *_ in QUESTIONS} == set(get_args(q.Question))


@pytest.mark.parametrize(("question", "needs", "faults"), QUESTIONS)
def test_a_question_must_fit_its_position(question, needs, faults):
    check_state(replace(AT_REST, **asking(question, **needs)))
    for name, value in faults.items():
        with pytest.raises(ValueError, match="does not fit"):
            check_state(replace(AT_REST, **asking(replace(question, **{name: value}), **needs)))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"squares": [0]}, "number of players"),
        ({"tokens": [0]}, "counts are wrong"),
        ({"tokens": [0, -1]}, "counts are wrong"),
        ({"squares": [0, -1]}, "off the board"),
        ({"squares": [0, FINISH], "winner": 0}, "off the board"),
        ({"hands": [STANDARD.deck[:6], ()]}, "too big"),
        ({"last_rolls": [0, 7]}, "more than 6"),
        ({"active": 2}, "seat does not exist"),
        ({"winner": 2}, "seat does not exist"),
        ({"turn": -1}, "negative"),
        ({"rules": (RULE,) * 11}, "too many rules"),
        ({"rules": (Rule(RULE.laid[:1]),)}, "not legal"),
        ({"rules": (Rule(RULE.laid, author=2),)}, "author"),
        ({"spent": 2}, "a mark"),
        ({"spent": -1}, "a mark"),
        ({"waiting": (OffTurnMoment(2),)}, "waiting player"),
        ({"run": RUNNING}, "nobody is asked"),
        (running(row=1), "running rule does not"),
        (running(effect=2, fell_short=True), "running card"),
        (running(effect=-2), "running card"),
        (running(effect=1), "ELSE runs unasked"),
        (running(subject=2), "rule's player"),
        (running(touched=((2, 1),)), "touched player"),
        (asking(q.EscapeQuestion(0, 1), winner=1), "after the end"),
        (asking(q.EscapeQuestion(0, 1), run=None), "does not fit"),
        (asking(q.DiscardQuestion(0, 1), run=replace(RUNNING, effect=-1)), "does not fit"),
        (asking(q.TheftQuestion(1, 0, 1), tokens=[0, 0]), "does not fit"),
        (asking(q.DiscardQuestion(0, 1), hands=[(), ()]), "nothing to discard"),
        (asking(q.TargetQuestion(0, Half.TAKE_CARD, 1)), "nobody to choose"),
        (asking(q.CheatQuestion(q.SOMEONE), run=replace(RUNNING, subject=q.SOMEONE)), "nobody is asked"),
    ],
)
def test_an_impossible_state_is_refused(changes, fault):
    with pytest.raises(ValueError, match=fault):
        check_state(replace(AT_REST, **changes))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"deck_size": -1}, "fewer than no cards"),
        ({"seat": 2}, "no seat"),
        ({"squares": (0, -1)}, "off the board"),
        ({"spent": -1}, "rule that does not exist"),
        ({"hand": ()}, "size is wrong"),
        ({"legal": (moves.apply(1),)}, "out of range"),
        ({"legal": (moves.target(2),)}, "out of range"),
        ({"rules": (Rule(RULE.laid[:1]),)}, "not legal"),
    ],
)
def test_an_impossible_view_is_refused(changes, fault):
    view = view_of(AT_REST, 0)
    check_view(view)
    with pytest.raises(ValueError, match=fault):
        check_view(view._replace(**changes), checked=view)


@pytest.mark.parametrize(
    "event",
    [
        *(ev.Rolled(2, 1), ev.Rolled(0, 0), ev.Rolled(0, 7), ev.Landed(0, FINISH + 1, False)),
        *(ev.OpeningRolled((((2, 1),),), 0), ev.OpeningRolled((((0, 7),),), 0), ev.Declared(0, 10)),
        ev.RuleRemoved(Rule(RULE.laid[:1]), lapsed=False),
    ],
)
def test_an_impossible_event_is_refused(event):
    check_events([ev.OpeningRolled((((0, 1), (1, 6)),), 1), ev.Climbed(1, 0, FINISH, 0, 0)], STANDARD, 2)
    with pytest.raises(ValueError, match=r"out of range|is wrong|not legal"):
        check_events([event], STANDARD, 2)


def test_every_number_in_an_event_is_checked_or_known_to_be_a_count():
    """`check_events` goes by a field's name, and would let a seat through under a new one."""
    checked = {"seat", "giver", "taker", "first", "start", "end", "square", "face", "row"}
    counts = {"round", "count", "steps", "price", "tokens", "change", "added", "effect"}
    hints = [each for event in get_args(ev.Event) for each in get_type_hints(event).items()]
    assert {name for name, hint in hints if hint in (int, int | None)} == checked | counts
