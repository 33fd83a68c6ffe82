"""Why a bot plays a move, or why the coach suggests one."""

from core import moves
from core.bots.intent import Aim, Intent
from core.moves import Kind, Move
from core.preview import foresee
from core.view import View
from core.words import grammar
from core.words.language import Language, marked
from core.words.voice import Voice

# Infinitives, which suit both "wants to…" and "To…".
_GOALS = {
    Aim.WIN: marked("reach the finish"),
    Aim.CLIMB: marked("go up a floor"),
    Aim.REACH_LADDER: marked("stop on the ladder and climb it for free next turn"),
    Aim.ADVANCE: marked("reach a better square"),
    Aim.GAIN_TOKENS: marked("gain {tokens}"),
    Aim.GAIN_CARDS: marked("get {cards}"),
    Aim.CHAIN: marked("set off a chain of rules"),
    Aim.PREPARE: marked("prepare for a later turn"),
    Aim.TRAP: marked("set a trap for {name}"),
    Aim.SLOW: marked("slow {name} down"),
    Aim.EVICT: marked("push the oldest rule off the table"),
    Aim.DODGE: marked("escape rule {number}"),
    Aim.LESSER_EVIL: marked("limit the damage with rule {number}"),
    Aim.DENY: marked("leave nothing for {name} to steal"),
    Aim.GIVE_TO_WEAKEST: marked("help {name} rather than a bigger threat"),
    Aim.MAKE_ROOM: marked("make room for a new card"),
    Aim.KEEP_CARDS: marked("save cards for a better moment"),
    Aim.EXPERIMENT: marked("try out a rule, just to see"),
}
_GOALS_ABOUT_YOU = {
    Aim.TRAP: marked("set a trap for you"),
    Aim.SLOW: marked("slow you down"),
    Aim.DENY: marked("leave nothing for you to steal"),
    Aim.GIVE_TO_WEAKEST: marked("help you rather than a bigger threat"),
}


def intent_text(intent: Intent, voice: Voice, seat: int) -> str:
    """The log's line on what the bot in this seat is up to."""
    template = marked("[wants|want] to {goal}")
    return voice.tells(seat, template, goal=_goal(intent, voice))


def advice_text(intent: Intent, voice: Voice) -> str:
    """The reason for a hint, as a sentence that follows the suggested move."""
    return voice.language.say("The idea is to {goal}.", goal=_goal(intent, voice))


def routine_advice_text(language: Language, move: Move, view: View) -> str:
    """The reason for a hint that has no aim of its own."""
    could_build = view.may_build and len(view.hand) > 1
    if move.kind is Kind.DRAW and (rows := foresee(view, [move]).next_rows):
        template = language.plural(
            "Drawing sets off rule {numbers}, and is still your best move.",
            "Drawing sets off rules {numbers}, and is still your best move.",
            len(rows),
        )
        return language.fill(template, numbers=grammar.listed(language, [row + 1 for row in rows]))
    if move.kind is Kind.DRAW:
        return language.say("A card costs nothing, and rules are made of cards.")
    if move.kind is Kind.ROLL and moves.DRAW in view.legal:
        return language.say("Drawing would do you more harm than good.")
    if move.kind is Kind.ROLL and could_build:
        return language.say("No rule is worth laying before you know your roll.")
    if move.kind is Kind.END and could_build:
        return language.say("No rule that you could lay now is worth its cards.")
    if move.kind in (Kind.ROLL, Kind.END):
        return language.say("There is nothing useful to do first.")
    if len(view.legal) == 1:
        return language.say("You have no other move.")
    return language.say("Nothing else that you could do turns out better.")


def _goal(intent: Intent, voice: Voice) -> str:
    if intent.aim in _GOALS_ABOUT_YOU and intent.seat is not None and intent.seat == voice.you:
        return voice.language.say(_GOALS_ABOUT_YOU[intent.aim])
    language, amount = voice.language, intent.amount or 1
    return language.say(
        _GOALS[intent.aim],
        name=language.say("an opponent") if intent.seat is None else voice.names[intent.seat],
        number=(intent.row or 0) + 1,
        tokens=grammar.tokens(language, amount),
        cards=grammar.cards(language, amount),
    )
