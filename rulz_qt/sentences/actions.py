"""Action cards in words: one wording for each kind of `core.actions.KINDS`."""

from collections.abc import Callable
from typing import NamedTuple

from core.actions import NOTICED_KINDS, Action
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences.challenges import difficulty_name, reaction_name
from rulz_qt.sentences.grammar import GAP, Form, capitalised, quoted, say

_IDEAS = {
    "say_yes_or_no": QT_TRANSLATE_NOOP("idea", "[says|say] yes or no"),
    "laugh": QT_TRANSLATE_NOOP("idea", "[laughs|laugh]"),
    "say_a_name": QT_TRANSLATE_NOOP("idea", "[says|say] someone’s name"),
    "touch_face": QT_TRANSLATE_NOOP("idea", "[puts|put] a hand to the face"),
    "ask_question": QT_TRANSLATE_NOOP("idea", "[asks|ask] a question"),
    "complain": QT_TRANSLATE_NOOP("idea", "[complains|complain]"),
    "cross_arms": QT_TRANSLATE_NOOP("idea", "[sits|sit] with folded arms"),
    "duck": QT_TRANSLATE_NOOP("idea", "[quacks|quack] like a duck"),
    "tongue_twister": QT_TRANSLATE_NOOP("idea", "[says|say] a tongue twister"),
    "one_leg": QT_TRANSLATE_NOOP("idea", "[stands|stand] on one leg for 10 seconds"),
    "sing": QT_TRANSLATE_NOOP("idea", "[sings|sing] a chorus"),
    "compliment": QT_TRANSLATE_NOOP("idea", "[pays|pay] someone a compliment"),
    "three_animals": QT_TRANSLATE_NOOP("idea", "[names|name] three animals in 5 seconds"),
    "rhyme": QT_TRANSLATE_NOOP("idea", "[makes|make] up a rhyme"),
    "robot_voice": QT_TRANSLATE_NOOP("idea", "[talks|talk] like a robot"),
}
_CHALLENGES = {
    "needle": QT_TRANSLATE_NOOP("challenge", "[stops|stop] the needle ({difficulty})"),
    "colours": QT_TRANSLATE_NOOP("challenge", "[repeats|repeat] the colours ({difficulty})"),
    "sum": QT_TRANSLATE_NOOP("challenge", "[does|do] a quick sum ({difficulty})"),
    "die": QT_TRANSLATE_NOOP("challenge", "[calls|call] the die ({difficulty})"),
    "duel": QT_TRANSLATE_NOOP("challenge", "[wins|win] at rock-paper-scissors ({difficulty})"),
}
_NOTICED = {
    "word": QT_TRANSLATE_NOOP("noticed", "[writes|write] {what} in the chat"),
    "reaction": QT_TRANSLATE_NOOP("noticed", "[reacts|react] with {what}"),
    "slow": QT_TRANSLATE_NOOP("noticed", "[takes|take] over {what} seconds to roll"),
}
_NOTICED_EARLIER = {
    "word": QT_TRANSLATE_NOOP("noticed", "[has|have] written {what} in the chat this turn"),
    "reaction": QT_TRANSLATE_NOOP("noticed", "[has|have] reacted with {what} this turn"),
    "slow": QT_TRANSLATE_NOOP("noticed", "[has|have] taken over {what} seconds to roll"),
}


class _Wording(NamedTuple):
    title: Callable[[Action], str]
    predicate: Callable[[Action, Form], str]


def _idea(action: Action, form: Form) -> str:
    return say(translate("idea", _IDEAS[str(action["name"])]), form)


def _challenge(action: Action, form: Form) -> str:
    template = translate("challenge", _CHALLENGES[str(action["name"])])
    return say(template, form, difficulty=difficulty_name(int(action["difficulty"])))


def _listened_for(action: Action) -> str:
    if action.kind == "slow":
        return str(action["seconds"])
    return quoted(str(action["word"]) if action.kind == "word" else reaction_name(str(action["name"])))


def _noticed(action: Action, form: Form) -> str:
    return say(translate("noticed", _NOTICED[action.kind]), form, what=_listened_for(action))


def _by_its_verb(predicate: Callable[[Action, Form], str]) -> _Wording:
    return _Wording(lambda action: capitalised(predicate(action, Form.INFINITIVE)), predicate)


def action_by_title(action: Action | None, form: Form) -> str:
    """The predicate that suits any Action, since it only quotes it."""
    title = GAP if action is None else quoted(action_text(action))
    return say(translate("action", "[does|do] the Action {title}"), form, title=title)


_KINDS = {
    "text": _Wording(lambda action: str(action["text"]), action_by_title),
    "idea": _by_its_verb(_idea),
    "challenge": _by_its_verb(_challenge),
    **dict.fromkeys(_NOTICED, _by_its_verb(_noticed)),
}


def action_text(action: Action) -> str:
    """The Action on its own: a player's text as typed, an idea as an infinitive."""
    return _KINDS[action.kind].title(action)


def action_excuse(action: Action | None, form: Form) -> str:
    """In UNLESS. What the table notices must be done by the time the rule applies."""
    if action is None or action.kind not in NOTICED_KINDS:
        return action_predicate(action, form)
    return say(translate("noticed", _NOTICED_EARLIER[action.kind]), form, what=_listened_for(action))


def action_predicate(action: Action | None, form: Form) -> str:
    """What someone who does the Action does. A draft's Action may be still to choose."""
    return action_by_title(None, form) if action is None else _KINDS[action.kind].predicate(action, form)
