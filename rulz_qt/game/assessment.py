"""What the draft would do if it were laid now. The engine's look ahead answers; this only words it."""

from collections.abc import Sequence
from typing import NamedTuple

from core import moves
from core.bits import has
from core.events import Event, RuleApplied
from core.preview import foresee, refusal_of
from core.refusal import Refusal
from core.rule import rule_problem
from core.view import View
from core.words.outlook import outlook_text
from core.words.pitfalls import rule_warning
from core.words.refusals import refusal_text
from core.words.voice import Voice
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.draft import Draft
from rulz_qt.rule_table.status import Status, Tone

_UNFINISHED = (Refusal.NEEDS_IF, Refusal.NEEDS_THEN, Refusal.NOTHING_ADDED, Refusal.NEEDS_ACTION)


class Assessment(NamedTuple):
    status: Status
    #: Why it cannot be played now.
    refusal: Refusal | None = None
    #: To preview on the board.
    events: Sequence[Event] = ()


def assess(draft: Draft, view: View, voice: Voice) -> Assessment:
    move = draft.move()
    flaw = Refusal.NOTHING_ADDED if draft.power and not draft.cheating and not move.laid else None
    if flaw := flaw or rule_problem(draft.whole()):
        return Assessment(
            Status(refusal_text(language(), flaw), Tone.PLAIN if flaw in _UNFINISHED else Tone.BAD), flaw
        )
    if refusal := refusal_of(view, move):
        if view.seat != view.active and view.winner is None:
            return Assessment(
                Status(translate("Ready: you can play it on your turn.")), Refusal.NOT_YOUR_TURN
            )
        return Assessment(Status(refusal_text(language(), refusal), Tone.BAD), refusal)
    if draft.cheating:
        if has(view.triggered, draft.row):
            return Assessment(Status(translate("It is triggered now: you would get out of it."), Tone.GOOD))
        return Assessment(Status(translate("It is not triggered now, and Cheat lasts only this turn.")))
    after = foresee(view, [move]).view
    row = len(after.rules) - 1 if draft.target is None else draft.row
    evicts = ""
    if draft.target is None and len(after.rules) == len(view.rules):
        evicts = " " + translate("Rule 1 will leave the table.")
    if has(after.triggered, row):
        outlook = foresee(view, [move, moves.apply(row)])
        start = next(index for index, event in enumerate(outlook.events) if isinstance(event, RuleApplied))
        outlook = outlook._replace(events=outlook.events[start:])
        text = translate("It triggers right now: {outcome}.").format(outcome=outlook_text(outlook, voice))
        return Assessment(Status(text + evicts, Tone.GOOD), events=outlook.events)
    if warning := rule_warning(language(), draft.whole()):
        return Assessment(Status(warning + evicts, Tone.BAD))
    return Assessment(Status(translate("It does not trigger right now.") + evicts))
