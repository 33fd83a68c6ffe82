"""A player's moves, one after another, as things to do."""

from core import engine
from core.bots.lookahead import LoadedDie, Plan, face_down
from core.moves import Kind, Move
from core.state import State
from core.view import View
from core.words.language import marked
from core.words.names import card_name
from core.words.rules import rule_summary
from core.words.voice import Voice

_PLAIN = {
    Kind.DRAW: marked("Draw a card"),
    Kind.ROLL: marked("Roll the die"),
    Kind.END: marked("End the turn"),
    Kind.DROP_TOKEN: marked("Throw away a token"),
    Kind.CLIMB: marked("Climb"),
    Kind.STAY: marked("Stay on this floor"),
    Kind.ALLOW: marked("Follow the rule"),
    Kind.DUMP: marked("Throw away every token"),
    Kind.ESCAPE: marked("Roll instead"),
    Kind.DONE: marked("Do the Action"),
    Kind.FAILED: marked("Fail the Action"),
}
_ON_A_RULE = {
    Kind.CREATE: marked("Lay a rule: {rule}"),
    Kind.PLUS: marked("With Plus, turn a rule into: {rule}"),
    Kind.CHEAT: marked("Cheat a rule: {rule}"),
    Kind.DECLARE: marked("Do the Action of a rule: {rule}"),
    Kind.APPLY: marked("Apply a rule: {rule}"),
}


def plan_steps(voice: Voice, view: View, plan: Plan) -> list[str]:
    """A line a move. Rules are spelt out, since the table may not be in sight."""
    assert view.seat is not None
    language, state, steps, last_told = voice.language, face_down(view), [], ""
    for move in plan:
        rule = _rule_of(voice, state, move) if move.kind in _ON_A_RULE else ""
        if move.kind is Kind.APPLY and rule == last_told:
            steps.append(language.say("Apply it"))
        elif rule:
            steps.append(language.say(_ON_A_RULE[move.kind], rule=rule))
        elif move.card is not None:
            steps.append(language.say("Discard “{card}”", card=card_name(language, move.card)))
        elif move.kind is Kind.TARGET:
            steps.append(language.say("Choose {name}", name=voice.names[move.seat]))
        else:
            steps.append(language.say(_PLAIN[move.kind]))
        last_told = rule
        engine.play(state, view.seat, move, LoadedDie(1))
    return steps


def _rule_of(voice: Voice, state: State, move: Move) -> str:
    """As it stands once the move is made."""
    before = () if move.kind is Kind.CREATE else state.rules[move.row].laid
    return rule_summary(voice.language, (*before, *move.laid))
