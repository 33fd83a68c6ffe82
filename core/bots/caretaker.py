"""The stand-in for a player who is away or out of time. It draws, rolls and answers, and spends nothing."""

from collections.abc import Iterator

from core import moves
from core.bots import greedy
from core.bots.intent import Decision
from core.moves import Kind, Move
from core.questions import ClimbQuestion
from core.view import View


def ponder(view: View) -> Iterator[Decision]:
    """It gives no reasons: they would pass for the player's own."""
    best = yield from greedy.choose_best(view, [(move,) for move in _choices(view)])
    yield Decision(best.move)


def _choices(view: View) -> list[Move]:
    question = view.question
    if question is None:
        return (
            [move for move in view.legal if move.kind is Kind.APPLY] if view.must_apply else [view.legal[0]]
        )
    if isinstance(question, ClimbQuestion) and question.price:
        return [moves.STAY]
    return [move for move in view.legal if move.kind not in (Kind.CHEAT, Kind.DUMP)]
