"""A whole chain of rules in sentences, with all that it takes for granted and all that it cannot know."""

from collections.abc import Sequence
from dataclasses import replace

from core import events
from core.bits import members
from core.preview import Course, Outlook, Supposed, Unknown
from core.words.language import marked
from core.words.outlook import outlook_text
from core.words.rules import effects_label
from core.words.voice import Voice

MAY_DUMP = marked("Whoever is robbed may throw their tokens away instead.")
_SUPPOSED = {
    Supposed.YOU_CLIMB: marked("This is if you choose to climb."),
    Supposed.FIRST_TARGET: marked("You choose the other player, which may change the rest."),
    Supposed.OTHERS_CLIMB: marked("This is if the others climb when they can."),
    Supposed.NOBODY_DUMPS: MAY_DUMP,
    Supposed.NOBODY_CHEATS: marked("Another player may hold Cheat, and get out of it."),
}
_UNKNOWN = {
    Unknown.WHICH_RULE: marked("Then you choose one of these:"),
    Unknown.ESCAPE: marked("You choose: follow the rule, or roll the die instead."),
    Unknown.DIE: marked("The rest depends on that roll."),
    Unknown.ACTION: marked("The rest depends on whether you manage the Action."),
    Unknown.OTHERS: marked("The rest depends on another player."),
    Unknown.TOO_LONG: marked("The rest is too long to work out."),
}


def course_lines(
    course: Course, voice: Voice, opening: str, rule_names: Sequence[str], shift: int
) -> list[str]:
    """A line for the move, which `opening` names, and one for each rule.

    The reader may still be looking at a table whose rows are `shift` further down than the course's.
    """
    language = voice.language

    def line(name: str, outcome: str) -> str:
        return language.say("{cause}: {outcome}.", cause=name, outcome=outcome)

    names = [opening, *(rule_names[row] for row in course.rows)]
    lines = [line(name, _outcome(leg, voice, shift)) for name, leg in zip(names, course.legs, strict=True)]
    if course.unknown is not None:
        lines.append(language.say(_UNKNOWN[course.unknown]))
    if course.unknown is Unknown.WHICH_RULE:
        view = course.view
        lines += (
            "• " + line(rule_names[row], effects_label(language, view.rules[row]))
            for row in members(view.triggered)
        )
    return lines + [language.say(text) for each, text in _SUPPOSED.items() if each in course.supposed]


def _outcome(leg: Outlook, voice: Voice, shift: int) -> str:
    run = leg.view.run
    if run is not None and run.effect < 0:
        return voice.language.say("its UNLESS offers a way out")
    renumbered = [
        replace(event, row=event.row + shift) if isinstance(event, events.Excused) else event
        for event in leg.events
    ]
    # The rule that follows has a line of its own.
    return outlook_text(Outlook(renumbered, leg.view._replace(triggered=0), leg.complete), voice)
