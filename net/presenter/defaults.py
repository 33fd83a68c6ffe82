"""Which answer the gold button gives: the first that is not plainly worse than another.

Plainly worse is no better on any count that a player can read off the table, and worse on one. Whatever takes
weighing up, such as a card against three steps, is left to the player.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import ge

from core import moves
from core.bits import members
from core.bots.lookahead import face_down
from core.bots.race import FACES
from core.cards import MOVEMENTS, NEVER_LAID, TAKINGS, Half
from core.events import Event, Walked
from core.moves import Kind, Move
from core.preview import follow, foresee
from core.questions import TargetQuestion
from core.rule import Rule
from core.view import View, view_of
from core.words.effects import CARD_HALVES
from net.messages.requests import Play
from net.presenter.draft import Draft
from net.presenter.offer import Choice

#: More is better in each place.
_Counts = tuple[int, ...]
#: Where a move leads: the position, and what happened on the way.
_End = tuple[View, list[Event]]
_MOST_DICE = 20
_CAN_COST_A_CLIMB = {*MOVEMENTS, Half.LOSE_TOKEN, Half.GIVE_TOKEN}


class Defaults:
    """It remembers the last question, which is asked again whenever anything is redrawn."""

    def __init__(self) -> None:
        self._asked: tuple[View, Sequence[Move]] | None = None
        self._sound: list[Move] = []

    def pick(
        self, choices: Sequence[Choice], views: Mapping[int, View], draft: Draft, meant: Rule | None
    ) -> int:
        """The index of one of the choices. The rule that the player `meant` to set off comes before all."""
        plays = [each.request for each in choices if isinstance(each.request, Play)]
        if not plays or choices[0].move is None:
            # Who did an Action is a matter of fact. Only the player's own claim has something to preview.
            return next((index for index, each in enumerate(choices) if each.events), 0)
        view, answers = views[plays[0].seat], [play.move for play in plays]
        wished = (move for move in answers if move.kind is Kind.APPLY and view.rules[move.row] == meant)
        move = next(wished, None) or self._soundest(view, answers, draft)
        return [each.move for each in choices].index(move)

    def _soundest(self, view: View, answers: Sequence[Move], draft: Draft) -> Move:
        if self._asked != (view, answers):
            self._asked, self._sound = (view, answers), sound_answers(view, answers)
        if all(move.kind is Kind.DISCARD for move in self._sound):
            return _unbeaten(self._sound, [_ease_of_parting(move, draft) for move in self._sound])[0]
        return self._sound[0]


def sound_answers(view: View, answers: Sequence[Move]) -> list[Move]:
    """Those that no other plainly beats, in order. Rolling and ending the turn stand for doing nothing."""
    if len(answers) == 1 or all(move.kind is Kind.DISCARD for move in answers):
        return list(answers)
    if moves.DRAW in answers and moves.ROLL in answers and _draw_spoils_roll(view):
        return [moves.ROLL]
    ends = {move: _ends(view, move) for move in answers}
    found = list(answers)
    for measure in (_victory, _floors, _holdings):
        found = _unbeaten(found, [_on_every_face(measure, view, ends[move]) for move in found])
    if isinstance(question := view.question, TargetQuestion):
        found = _unbeaten(found, [_as_target(view, question, move.seat) for move in found])
    return found


def _draw_spoils_roll(view: View) -> bool:
    """Whether drawing first gives up faces that climb or win, or puts them at risk."""
    if not any(rule.needs & Half.DRAW.bit for rule in view.rules):
        return False
    floors, drawn = _floors_after_roll(view), follow(view, moves.DRAW)
    if min(floors) == len(view.settings.board.rings):
        return True
    if drawn.unknown is None:
        return drawn.view.winner is None and sum(_floors_after_roll(drawn.view)) < sum(floors)
    rows = (*drawn.rows, *members(drawn.view.triggered))
    is_risky = any(effect.half in _CAN_COST_A_CLIMB for row in rows for effect in view.rules[row].effects)
    return is_risky and max(floors) > _floor(view, view.active)


def _floors_after_roll(view: View) -> list[int]:
    return [_floor(follow(view, moves.ROLL, [face]).view, view.active) for face in FACES]


def _floor(view: View, seat: int) -> int:
    return view.settings.board.height(view.squares[seat])


def _unbeaten(answers: Sequence[Move], counts: Sequence[_Counts]) -> list[Move]:
    return [
        answer
        for answer, own in zip(answers, counts, strict=True)
        if not any(other != own and all(map(ge, other, own)) for other in counts)
    ]


def _ends(view: View, move: Move) -> list[_End]:
    """One for each face of the die."""
    if move in (moves.ROLL, moves.END):
        return [(view, [])] * len(FACES)
    end, is_sure = _end(view, move, ())
    return [end if is_sure else _end(view, move, [face] * _MOST_DICE)[0] for face in FACES]


def _end(view: View, move: Move, dice: Sequence[int]) -> tuple[_End, bool]:
    """Through every rule that has to follow. False if it stopped for want of a die."""
    outlook = foresee(view, [move], dice)
    events = list(outlook.events)
    while outlook.view.must_apply and len(outlook.next_rows) == 1:
        active = view_of(face_down(outlook.view), view.active)
        outlook = foresee(active, [moves.apply(*outlook.next_rows)], dice)
        events += outlook.events
    # A rule that asks without end stops at a question, whatever the die shows.
    return (outlook.view, events), outlook.complete or outlook.view.question is not None


def _on_every_face(measure: Callable[[_End, int], _Counts], view: View, ends: list[_End]) -> _Counts:
    """The player's own counts, and their opponents' negated."""
    seats = range(len(view.squares))
    return tuple(
        count if seat == view.seat else -count
        for end in ends
        for seat in seats
        for count in measure(end, seat)
    )


def _victory(end: _End, seat: int) -> _Counts:
    return (end[0].winner == seat,)


def _floors(end: _End, seat: int) -> _Counts:
    return (_floor(end[0], seat),)


def _holdings(end: _End, seat: int) -> _Counts:
    view, events = end
    steps = sum(event.steps for event in events if isinstance(event, Walked) and event.seat == seat)
    on_ladder = view.squares[seat] in view.settings.board.ladders
    return *_floors(end, seat), on_ladder, steps, view.tokens[seat], view.hand_sizes[seat]


def _as_target(view: View, question: TargetQuestion, seat: int) -> _Counts:
    """Take from whoever is higher up and would miss it more; give to whoever is lower and gains less."""
    floor, taking = view.settings.board.floor_of[view.squares[seat]], question.half in TAKINGS
    if question.half in CARD_HALVES:
        stake = view.hand_sizes[seat]
    else:
        # A token past the ladder's price buys nothing.
        nth = view.tokens[seat] + (not taking)
        stake = nth if nth <= view.settings.ladder_price else 0
    return (floor, stake) if taking else (-floor, -stake)


def _ease_of_parting(move: Move, draft: Draft) -> _Counts:
    """Cards differ only by taste, but for those in the draft, Plus or Cheat, and one that is held twice."""
    copies = [piece for piece in draft.pieces if piece.card == move.card]
    is_free = any(map(draft.in_hand, copies))
    is_ordinary = move.card is not None and NEVER_LAID.isdisjoint(move.card)
    return (is_free, is_free and is_ordinary, is_free and is_ordinary and len(copies) > 1)
