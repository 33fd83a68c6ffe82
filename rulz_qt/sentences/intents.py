"""Why a bot plays a move, or why the coach suggests one."""

from core import moves
from core.bots.intent import Aim, Intent
from core.moves import Kind, Move
from core.view import View
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences import grammar
from rulz_qt.sentences.grammar import say
from rulz_qt.sentences.voice import Voice

# Infinitives, which suit both "wants to…" and "To…".
_GOALS = {
    Aim.WIN: QT_TRANSLATE_NOOP("goal", "reach the finish"),
    Aim.CLIMB: QT_TRANSLATE_NOOP("goal", "go up a floor"),
    Aim.REACH_LADDER: QT_TRANSLATE_NOOP("goal", "stop on the ladder and climb it for free next turn"),
    Aim.ADVANCE: QT_TRANSLATE_NOOP("goal", "reach a better square"),
    Aim.GAIN_TOKENS: QT_TRANSLATE_NOOP("goal", "gain {tokens}"),
    Aim.GAIN_CARDS: QT_TRANSLATE_NOOP("goal", "get {cards}"),
    Aim.CHAIN: QT_TRANSLATE_NOOP("goal", "set off a chain of rules"),
    Aim.PREPARE: QT_TRANSLATE_NOOP("goal", "prepare for a later turn"),
    Aim.TRAP: QT_TRANSLATE_NOOP("goal", "set a trap for {name}"),
    Aim.SLOW: QT_TRANSLATE_NOOP("goal", "slow {name} down"),
    Aim.EVICT: QT_TRANSLATE_NOOP("goal", "push the oldest rule off the table"),
    Aim.DODGE: QT_TRANSLATE_NOOP("goal", "escape rule {number}"),
    Aim.LESSER_EVIL: QT_TRANSLATE_NOOP("goal", "limit the damage with rule {number}"),
    Aim.DENY: QT_TRANSLATE_NOOP("goal", "leave nothing for {name} to steal"),
    Aim.GIVE_TO_WEAKEST: QT_TRANSLATE_NOOP("goal", "help {name} rather than a bigger threat"),
    Aim.MAKE_ROOM: QT_TRANSLATE_NOOP("goal", "make room for a new card"),
    Aim.KEEP_CARDS: QT_TRANSLATE_NOOP("goal", "save cards for a better moment"),
    Aim.EXPERIMENT: QT_TRANSLATE_NOOP("goal", "try out a rule, just to see"),
}
_GOALS_ABOUT_YOU = {
    Aim.TRAP: QT_TRANSLATE_NOOP("goal", "set a trap for you"),
    Aim.SLOW: QT_TRANSLATE_NOOP("goal", "slow you down"),
    Aim.DENY: QT_TRANSLATE_NOOP("goal", "leave nothing for you to steal"),
    Aim.GIVE_TO_WEAKEST: QT_TRANSLATE_NOOP("goal", "help you rather than a bigger threat"),
}


def intent_text(intent: Intent, voice: Voice, seat: int) -> str:
    """The log's line on what the bot in this seat is up to."""
    template = translate("goal", "[wants|want] to {goal}")
    return voice.tells(seat, template, goal=_goal(intent, voice))


def advice_text(intent: Intent, voice: Voice) -> str:
    """The reason for a hint, as a sentence that follows the suggested move."""
    return say(translate("goal", "The idea is to {goal}."), goal=_goal(intent, voice))


def routine_advice_text(move: Move, view: View) -> str:
    """The reason for a hint that has no aim of its own."""
    could_build = view.may_build and len(view.hand) > 1
    if move.kind is Kind.DRAW:
        return translate("goal", "A card costs nothing, and rules are made of cards.")
    if move.kind is Kind.ROLL and moves.DRAW in view.legal:
        return translate("goal", "Drawing would do you more harm than good.")
    if move.kind is Kind.ROLL and could_build:
        return translate("goal", "No rule is worth laying before you know your roll.")
    if move.kind is Kind.END and could_build:
        return translate("goal", "No rule that you could lay now is worth its cards.")
    if move.kind in (Kind.ROLL, Kind.END):
        return translate("goal", "There is nothing useful to do first.")
    if len(view.legal) == 1:
        return translate("goal", "You have no other move.")
    return translate("goal", "Nothing else that you could do turns out better.")


def _goal(intent: Intent, voice: Voice) -> str:
    if intent.aim in _GOALS_ABOUT_YOU and intent.seat is not None and intent.seat == voice.you:
        return translate("goal", _GOALS_ABOUT_YOU[intent.aim])
    amount = intent.amount or 1
    return say(
        translate("goal", _GOALS[intent.aim]),
        name=translate("effect", "an opponent") if intent.seat is None else voice.names[intent.seat],
        number=(intent.row or 0) + 1,
        tokens=grammar.tokens(amount),
        cards=grammar.cards(amount),
    )
