"""Action cards in words: one wording for each kind of `core.actions.KINDS`."""

from core.actions import NOTICED_KINDS, Action
from core.words.challenges import difficulty_name, reaction_name
from core.words.grammar import GAP, capitalised, quoted
from core.words.language import Form, Language, marked

_IDEAS = {
    "say_yes_or_no": marked("[says|say] yes or no"),
    "laugh": marked("[laughs|laugh]"),
    "say_a_name": marked("[says|say] someone’s name"),
    "touch_face": marked("[puts|put] a hand to the face"),
    "ask_question": marked("[asks|ask] a question"),
    "complain": marked("[complains|complain]"),
    "cross_arms": marked("[sits|sit] with folded arms"),
    "duck": marked("[quacks|quack] like a duck"),
    "tongue_twister": marked("[says|say] a tongue twister"),
    "one_leg": marked("[stands|stand] on one leg for 10 seconds"),
    "sing": marked("[sings|sing] a chorus"),
    "compliment": marked("[pays|pay] someone a compliment"),
    "three_animals": marked("[names|name] three animals in 5 seconds"),
    "rhyme": marked("[makes|make] up a rhyme"),
    "robot_voice": marked("[talks|talk] like a robot"),
}
_CHALLENGES = {
    "needle": marked("[stops|stop] the needle ({difficulty})"),
    "colours": marked("[repeats|repeat] the colours ({difficulty})"),
    "sum": marked("[does|do] a quick sum ({difficulty})"),
    "die": marked("[calls|call] the die ({difficulty})"),
    "duel": marked("[wins|win] at rock-paper-scissors ({difficulty})"),
}
_NOTICED = {
    "word": marked("[writes|write] {what} in the chat"),
    "reaction": marked("[reacts|react] with {what}"),
    "slow": marked("[takes|take] over {what} seconds to roll"),
}
_NOTICED_EARLIER = {
    "word": marked("[has|have] written {what} in the chat this turn"),
    "reaction": marked("[has|have] reacted with {what} this turn"),
    "slow": marked("[has|have] taken over {what} seconds to roll"),
}


def _listened_for(language: Language, action: Action) -> str:
    if action.kind == "slow":
        return str(action["seconds"])
    heard = str(action["word"]) if action.kind == "word" else reaction_name(language, str(action["name"]))
    return quoted(language, heard)


def action_by_title(language: Language, action: Action | None, form: Form) -> str:
    """The predicate that suits any Action, since it only quotes it."""
    title = GAP if action is None else quoted_action(language, action)
    return language.say("[does|do] the Action {title}", form, title=title)


def action_text(language: Language, action: Action) -> str:
    """The Action on its own: a player's text as typed, an idea as an infinitive."""
    if action.kind == "text":
        return str(action["text"])
    return capitalised(action_predicate(language, action, Form.INFINITIVE))


def action_excuse(language: Language, action: Action | None, form: Form) -> str:
    """In UNLESS. What the table notices must be done by the time the rule applies."""
    if action is None or action.kind not in NOTICED_KINDS:
        return action_predicate(language, action, form)
    return language.say(_NOTICED_EARLIER[action.kind], form, what=_listened_for(language, action))


def action_predicate(language: Language, action: Action | None, form: Form) -> str:
    """What someone who does the Action does. A draft's Action may be still to choose."""
    if action is None or action.kind == "text":
        return action_by_title(language, action, form)
    if action.kind == "idea":
        return language.say(_IDEAS[str(action["name"])], form)
    if action.kind == "challenge":
        difficulty = difficulty_name(language, int(action["difficulty"]))
        return language.say(_CHALLENGES[str(action["name"])], form, difficulty=difficulty)
    return language.say(_NOTICED[action.kind], form, what=_listened_for(language, action))


def quoted_action(language: Language, action: Action) -> str:
    return quoted(language, action_text(language, action))
