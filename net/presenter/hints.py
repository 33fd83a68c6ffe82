"""The expert's hint, in words."""

from core.bots.coach import Hint
from core.moves import Kind, Move
from core.view import View
from core.words.intents import advice_text, routine_advice_text
from net.presenter import draft_words, turn
from net.presenter.draft import DRAFTED
from net.presenter.questions import Questions
from net.presenter.situation import Situation


def hint_text(now: Situation, view: View, hint: Hint) -> str:
    """A hint to play cards has been laid out in the draft."""
    language, say = now.language, now.language.say
    if view.may_build and hint.move.kind in DRAFTED:
        advice = say("Hint: {move}.", move=draft_words.play_label(language, now.draft))
    elif view.may_build and not now.draft.empty:
        # The draft is the player's work, and theirs to give up.
        advice = say("Hint: take your cards back, then “{move}”.", move=_label(now, view, hint.move))
    else:
        advice = say("Hint: {move}.", move=_label(now, view, hint.move))
    if hint.intent:
        reason = advice_text(hint.intent, now.display.roster.addressing(view.seat))
    else:
        reason = routine_advice_text(language, hint.move, view)
    chance = say("Your chance of winning: about {percent}%.", percent=round(hint.chance * 100))
    return f"{advice} {reason} {chance}"


def _label(now: Situation, view: View, move: Move) -> str:
    """Of what to press."""
    assert view.seat is not None
    questions = Questions(now.display, view.seat)
    prompt = questions.prompt()
    for choice in prompt.choices if prompt else ():
        if choice.move == move:
            return choice.short or choice.label
    if move.card is not None:
        return questions.discard_label(move.card)
    if move.kind is Kind.DECLARE:
        return now.language.say("Try the Action of rule {number}", number=move.row + 1)
    return turn.turn_labels(now.language, view).get(move) or now.language.say("Give up a token")
