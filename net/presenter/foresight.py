"""All that a reader is told of what could happen next. Each part is worked out once, a slice at a time."""

from collections.abc import Callable, Generator, Iterator
from typing import Generic, NamedTuple, TypeVar

from core import moves
from core.bots import race
from core.bots.odds import named_squares
from core.moves import Move
from core.preview import refusal_of
from core.rule import Laid, Rule, rule_problem
from core.view import View
from core.words.language import Language
from core.words.rules import rule_summary
from net.presenter import rolls
from net.presenter.odds import Forecast, forecasts
from net.presenter.roster import Roster
from net.presenter.situation import Situation
from net.presenter.threats import WinMark, win_marks
from net.table.thinking import one_slice

T = TypeVar("T")
_Steps = Generator[None, None, T]


class SquareRules(NamedTuple):
    """Those whose IF names a square."""

    rows: tuple[int, ...] = ()
    text: str = ""


class Part(Generic[T]):
    """A result. When its inputs change, it stands until the next is ready, so as not to blink."""

    def __init__(self, work: Callable[..., _Steps[T]], nothing: T) -> None:
        self._work, self._nothing = work, nothing
        self._inputs: tuple[object, ...] | None = None
        self.value = nothing
        self.steps: Iterator[None] = iter(())
        #: Whether `value` is still that of earlier inputs.
        self.is_due = False

    def follow(self, inputs: tuple[object, ...] | None) -> None:
        if inputs != self._inputs:
            self._inputs, self.steps = inputs, iter(()) if inputs is None else self._run(inputs)
            self.is_due = inputs is not None
            if inputs is None:
                self.value = self._nothing

    def _run(self, inputs: tuple[object, ...]) -> Iterator[None]:
        self.value = yield from self._work(*inputs)
        self.is_due = False


class Foresight:
    def __init__(self) -> None:
        self.rolls: Part[rolls.Rolls | None] = Part(rolls.work_out, None)
        self.forecasts: Part[tuple[Forecast, ...]] = Part(_forecasts, ())
        #: By seat, and by square.
        self.win_marks: Part[dict[int, WinMark]] = Part(win_marks, {})
        self.squares: Part[dict[int, SquareRules]] = Part(_squares, {})
        #: The most urgent first.
        self.parts = (self.rolls, self.forecasts, self.squares, self.win_marks)

    def advance(self, now: Situation) -> bool:
        """Call it at each change, and again soon for as long as it says that work is left."""
        self.follow(now)
        return self.work()

    def follow(self, now: Situation) -> None:
        """Note what there is to work out, and do none of it."""
        view, roster = now.display.update.view, now.display.roster
        laid = () if now.draft.cheating or now.display.rerunning else now.draft.whole()
        playing = now.foresight and not (now.display.update.over or now.display.won or now.display.rerunning)
        self.rolls.follow(_before_the_roll(now))
        self.forecasts.follow((view, laid, roster) if laid and not rule_problem(laid) else None)
        # In the thick of another's turn, only the marks that are up are checked: the search is long.
        at_rest = now.display.awaits_reader or not view.has_rolled
        seats = tuple(range(len(view.squares)) if at_rest else self.win_marks.value)
        self.win_marks.follow((view, roster, seats) if playing else None)
        self.squares.follow((view, now.language) if playing else None)

    def work(self) -> bool:
        """One slice. Says whether work may be left."""
        return one_slice((step for part in self.parts for step in part.steps), [])


def shows_rolls(now: Situation) -> bool:
    return _before_the_roll(now) is not None


def _before_the_roll(now: Situation) -> tuple[View, Move | None, Roster] | None:
    view, update = now.deciding, now.display.update
    if view is None or not (now.foresight and view.may_build) or view.has_rolled:
        return None
    if now.aside is not None or update.ballot or update.trial:
        return None
    draft = None if now.draft.empty or refusal_of(view, now.draft.move()) else now.draft.move()
    if draft is None and (view.triggered or moves.ROLL not in view.legal):
        return None
    return view, draft, now.display.roster.addressing(view.seat)


def _forecasts(view: View, laid: tuple[Laid, ...], roster: Roster) -> _Steps[tuple[Forecast, ...]]:
    yield from race.preparation(view.settings)
    found = []
    for forecast in forecasts(view, Rule(laid), roster):
        found.append(forecast)
        yield
    return tuple(found)


def _squares(view: View, language: Language) -> _Steps[dict[int, SquareRules]]:
    found: dict[int, SquareRules] = {}
    for row, rule in enumerate(view.rules):
        yield
        if squares := named_squares(view, rule):
            summary = rule_summary(language, rule.laid)
            line = language.say("Rule {number}: {sentence}", number=row + 1, sentence=summary)
            for square in squares:
                rows, text = found.get(square, SquareRules())
                found[square] = SquareRules((*rows, row), f"{text}\n{line}".lstrip())
    return found
