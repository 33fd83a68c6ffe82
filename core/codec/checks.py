"""Checks on what comes from a file or a peer. Having the right shape does not make it a possible game.

Each raises ValueError, naming the fault. What passes can be played on, and drawn, with no further check.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, Final

from core.board import BACKWARD, FORWARD
from core.cards import EXCHANGES
from core.engine.effects import targets
from core.events import OpeningRolled, RuleCreated, RuleExtended, RuleRemoved
from core.questions import (
    SOMEONE,
    CheatQuestion,
    ClimbQuestion,
    DiscardQuestion,
    EscapeQuestion,
    Question,
    RuleQuestion,
    TargetQuestion,
    TheftQuestion,
    VerdictQuestion,
)
from core.rule import Rule, rule_problem
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from core.state import State
from core.view import View

_DIRECTIONS = (FORWARD, BACKWARD)
_FACES = range(1, 7)
_WITH_A_RULE: Final = (RuleCreated, RuleExtended, RuleRemoved)


def require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def check_state(state: State) -> None:
    _check_position(state, [len(hand) for hand in state.hands], state.rules)
    check_answerable(state)


def check_answerable(state: State) -> None:
    require(state.question is None or state.question.seat != SOMEONE, "nobody is asked the question")
    match state.question:
        case TargetQuestion(seat, half):
            require(targets(state, seat, half), "there is nobody to choose")
        case DiscardQuestion(seat):
            require(state.hands[seat], "there is nothing to discard")


def check_view(view: View, checked: View | None = None) -> None:
    """`checked` is another view that passed. What they share needs no second look."""
    if checked is None or view.seat is None or not view.shows_same_position(checked):
        _check_position(view, view.hand_sizes, () if checked and checked.rules is view.rules else view.rules)
    players = len(view.squares)
    require(view.deck_size >= 0, "the deck has fewer than no cards")
    require(view.seat is None or 0 <= view.seat < players, "the view is of no seat")
    require(
        len(view.hand) == (0 if view.seat is None else view.hand_sizes[view.seat]), "the hand's size is wrong"
    )
    for move in view.legal:
        require(-1 <= move.row < len(view.rules) and -1 <= move.seat < players, "a move is out of range")


def _check_position(position: State | View, sizes: Sequence[int], new_rules: Iterable[Rule]) -> None:
    settings, players, rows = position.settings, len(position.squares), len(position.rules)
    seats, finish = range(players), settings.board.finish
    require(MIN_PLAYERS <= players <= MAX_PLAYERS, "the number of players is impossible")
    per_seat = (
        position.tokens,
        sizes,
        position.last_rolls,
        position.raised,
        position.cheated,
        position.declared,
    )
    require(set(map(len, per_seat)) == {players} and min(chain(*per_seat)) >= 0, "a seat's counts are wrong")
    for seat, square in enumerate(position.squares):
        if not 0 <= square < finish:
            require(seat == position.winner and square == finish, "a pawn is off the board")
    require(max(sizes) <= settings.hand_size, "a hand is too big")
    require(max(position.last_rolls) <= 6, "a die shows more than 6")
    require(position.active in seats and (position.winner or 0) in seats, "a seat does not exist")
    require(
        min(position.turn, position.last_progress, position.rules_made, position.moment) >= 0,
        "a count is negative",
    )
    require(rows <= settings.table_size, "there are too many rules")
    for rule in new_rules:
        _check_rule(rule, players)
    marks = position.spent | position.moment_declared | position.fresh | position.triggered | position.excused
    for mask in (*position.cheated, *position.declared):
        marks |= mask
    for moment in position.waiting:
        require(moment.seat in seats, "a waiting player does not exist")
        marks |= moment.declared
    require(0 <= marks < 1 << rows, "a mark is on a rule that does not exist")
    if run := position.run:
        secret = position.question == CheatQuestion(SOMEONE)
        require(0 <= run.row < rows, "the running rule does not exist")
        require(-1 <= run.effect < len(position.rules[run.row].effects), "the running card does not exist")
        require(
            run.fell_short or secret or run.effect < position.rules[run.row].else_from, "ELSE runs unasked"
        )
        require(
            run.seat in seats and (secret or run.subject in seats), "the running rule's player does not exist"
        )
        require(all(seat in seats for seat, _ in run.touched), "a touched player does not exist")
    if position.question is None:
        require(run is None and not position.waiting, "a rule is running, and nobody is asked")
    else:
        require(position.winner is None, "a question is open after the end")
        require(_fits(position.question, position), "the question does not fit the position")


def _fits(question: Question, position: State | View) -> bool:
    run, seats = position.run, range(len(position.squares))
    if question.seat not in seats and question != CheatQuestion(SOMEONE):
        return False
    match question:
        case ClimbQuestion(seat, steps, direction, price, passed):
            on_ladder = position.squares[seat] in position.settings.board.ladders
            return on_ladder and steps > 0 and direction in _DIRECTIONS and min(price, passed) >= 0
        case RuleQuestion(_, rows):
            return run is None and bool(position.waiting) and 0 < rows < 1 << len(position.rules)
        case _ if run is None:
            return False
    assert run is not None
    match question:
        case EscapeQuestion(_, direction):
            return direction in _DIRECTIONS
        case VerdictQuestion(_, places, times):
            laid = position.rules[run.row].laid
            return (
                times > 0 and bool(places) and all(0 <= at < len(laid) and laid[at].action for at in places)
            )
        case _ if run.effect < 0:
            return False
        case TargetQuestion(seat, half, left):
            return seat == run.subject and half in EXCHANGES and left > 0
        case DiscardQuestion(seat, left):
            return seat == run.subject and left > 0
        case TheftQuestion(seat, thief, left):
            return thief == run.subject != seat and position.tokens[seat] > 0 and left > 0
        case CheatQuestion(seat):
            return seat == run.subject


def _check_rule(rule: Rule, players: int) -> None:
    require(rule_problem(rule.laid) is None, "a rule is not legal")
    require(rule.author is None or 0 <= rule.author < players, "a rule's author does not exist")


def check_events(events: Iterable[Any], settings: Settings, players: int) -> None:
    """For the table's events as for the engine's: a field's name says what it holds."""
    seats, squares = range(players), range(settings.board.finish + 1)
    ranges = {
        "seat": seats, "giver": seats, "taker": seats, "first": seats, "by": seats, "about": seats,
        "rival": seats, "start": squares, "end": squares, "square": squares, "face": _FACES,
        "row": range(settings.table_size),
    }  # fmt: skip
    for event in events:
        _check_ranges(event, ranges)
        if isinstance(event, _WITH_A_RULE):
            _check_rule(event.rule, players)
        elif isinstance(event, OpeningRolled):
            rolls = [roll for rolled in event.rounds for roll in rolled]
            require(all(seat in seats and face in _FACES for seat, face in rolls), "an opening roll is wrong")


def _check_ranges(record: Any, ranges: dict[str, range]) -> None:
    for name in record.__match_args__:
        if name in ranges:
            value = getattr(record, name)
            if value is not None and value not in ranges[name]:
                raise ValueError(f"an event's {name} is out of range")
        elif name == "intent":
            _check_ranges(record.intent, ranges)
