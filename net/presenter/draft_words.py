"""What a draft says, and what it would do if it were laid now. The engine's look ahead answers."""

from typing import NamedTuple

from core.bits import has
from core.cards import Half
from core.columns import Column
from core.events import Event
from core.preview import foresee, refusal_of
from core.refusal import Refusal
from core.rule import doubles_problem, rule_problem
from core.view import View
from core.words.language import Language, marked
from core.words.names import half_name
from core.words.pitfalls import rule_warning
from core.words.refusals import refusal_text
from core.words.rules import Phrase, cheat_text, rule_sentence
from core.words.voice import Voice
from net.presenter.draft import Draft, Piece
from net.presenter.offer import Status, Tone
from net.presenter.rule_preview import preview_rule

_UNFINISHED = (Refusal.NEEDS_IF, Refusal.NEEDS_THEN, Refusal.NOTHING_ADDED, Refusal.NEEDS_ACTION)
_SLOT_HINTS = {
    Column.IF: marked("when?"),
    Column.THEN: marked("what happens?"),
    Column.ELSE: marked("if it can't be done\n(optional)"),
    Column.UNLESS: marked("a way out\n(optional)"),
}


class Assessment(NamedTuple):
    status: Status
    #: Why it cannot be played now.
    refusal: Refusal | None = None
    #: To preview on the board.
    events: tuple[Event, ...] = ()


def assess(draft: Draft, view: View, voice: Voice) -> Assessment:
    move, language, say = draft.move(), voice.language, voice.language.say
    flaw = Refusal.NOTHING_ADDED if draft.power and not draft.cheating and not move.laid else None
    laid = draft.target.laid if draft.target else ()
    if flaw := flaw or rule_problem(draft.whole()) or doubles_problem(laid, move.laid):
        tone = Tone.PLAIN if flaw in _UNFINISHED else Tone.BAD
        return Assessment(Status(refusal_text(language, flaw), tone), flaw)
    warning = "" if draft.cheating else rule_warning(language, draft.whole())
    if refusal := refusal_of(view, move):
        if view.seat != view.active and view.winner is None:
            ready = Status(say("Ready: you can play it on your turn."))
            return Assessment(Status(warning, Tone.BAD) if warning else ready, Refusal.NOT_YOUR_TURN)
        return Assessment(Status(refusal_text(language, refusal), Tone.BAD), refusal)
    if draft.cheating:
        if has(view.triggered, draft.row):
            return Assessment(Status(say("It is triggered now: you would get out of it."), Tone.GOOD))
        if has(view.spent, draft.row):
            return Assessment(Status(say("It is already used this turn: Cheat would be wasted."), Tone.BAD))
        return Assessment(Status(say("It is not triggered now, and Cheat lasts only this turn.")))
    after = foresee(view, [move]).view
    row = len(after.rules) - 1 if draft.target is None else draft.row
    evicts = ""
    if draft.target is None and len(after.rules) == len(view.rules):
        evicts = " " + say("Rule 1 will leave the table.")
    if has(after.triggered, row):
        outcome, proviso, events = preview_rule(view, move, row, voice)
        text = say("It triggers right now: {outcome}.", outcome=outcome)
        status = Status(f"{warning} {text}{proviso}{evicts}".lstrip(), Tone.BAD if warning else Tone.GOOD)
        return Assessment(status, events=events)
    if warning:
        return Assessment(Status(warning + evicts, Tone.BAD))
    return Assessment(Status(say("It does not trigger right now.") + evicts))


def sentence(language: Language, draft: Draft) -> tuple[Phrase, ...]:
    if draft.empty:
        return ()
    if draft.cheating and draft.target:
        return (Phrase(cheat_text(language, draft.target, draft.row), None),)
    becomes = Phrase(language.say("Rule {number} becomes: ", number=draft.row + 1), None)
    return (*([becomes] if draft.target else []), *rule_sentence(language, draft.whole()))


def slot_hint(language: Language, column: Column) -> str:
    """What an empty slot says."""
    return language.say(_SLOT_HINTS[column])


def play_label(language: Language, draft: Draft) -> str:
    if draft.cheating:
        return language.say("Play Cheat")
    return language.say("Lay the rule") if draft.power is None else language.say("Play Plus")


def why_not_in_column(language: Language, draft: Draft, piece: Piece, column: Column, index: int) -> str:
    """Empty if the card can go there."""
    problem = draft.problem(piece.half, column, index)
    if problem is None:
        return ""
    reason, other = refusal_text(language, problem), half_name(language, piece.other)
    if draft.problem(piece.other, column, index):
        return reason
    return language.say("{reason} Turn the card over to play {half} here.", reason=reason, half=other)


def why_not_on_rule(language: Language, piece: Piece, *, cheated: bool) -> str:
    if piece.power is None:
        return language.say("Only Plus and Cheat go on a rule. To invent one, use the slots below.")
    return refusal_text(language, Refusal.ALREADY_CHEATED) if piece.power is Half.CHEAT and cheated else ""
