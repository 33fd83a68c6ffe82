"""Challenges, reactions and bots' remarks in words."""

from core import challenges
from core.challenges import Outcome, Task
from net.messages.events import BotRemarked, ChallengePlayed
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.sentences.grammar import say
from rulz_qt.sentences.voice import Voice

_NAMES = {
    "needle": QT_TRANSLATE_NOOP("challenge name", "Needle"),
    "colours": QT_TRANSLATE_NOOP("challenge name", "Colours"),
    "sum": QT_TRANSLATE_NOOP("challenge name", "Quick sum"),
    "die": QT_TRANSLATE_NOOP("challenge name", "Call the die"),
    "duel": QT_TRANSLATE_NOOP("challenge name", "Duel"),
}
_DIFFICULTIES = (
    QT_TRANSLATE_NOOP("difficulty", "easy"),
    QT_TRANSLATE_NOOP("difficulty", "medium"),
    QT_TRANSLATE_NOOP("difficulty", "hard"),
)
_THROWS = (
    QT_TRANSLATE_NOOP("throw", "rock"),
    QT_TRANSLATE_NOOP("throw", "paper"),
    QT_TRANSLATE_NOOP("throw", "scissors"),
)
_TIES = (
    QT_TRANSLATE_NOOP("challenge help", "Rock, paper, scissors against the next player. A tie is enough."),
    QT_TRANSLATE_NOOP("challenge help", "Rock, paper, scissors against the next player. A tie is replayed."),
    QT_TRANSLATE_NOOP(
        "challenge help", "Rock, paper, scissors against the next player. A tie is not enough."
    ),
)
_REACTIONS = {
    "laugh": QT_TRANSLATE_NOOP("reaction", "Ha ha"),
    "love": QT_TRANSLATE_NOOP("reaction", "Love it"),
    "gasp": QT_TRANSLATE_NOOP("reaction", "Wow"),
    "cry": QT_TRANSLATE_NOOP("reaction", "Sob"),
    "grumble": QT_TRANSLATE_NOOP("reaction", "Grr"),
}
_REMARKS = {
    "my_turn": QT_TRANSLATE_NOOP("remark", "Watch and learn!"),
    "not_me": QT_TRANSLATE_NOOP("remark", "You won’t catch me."),
    "careful": QT_TRANSLATE_NOOP("remark", "Careful, now…"),
    "lucky": QT_TRANSLATE_NOOP("remark", "I feel lucky!"),
    "dawdle": QT_TRANSLATE_NOOP("remark", "Hmm, let me think…"),
    "slip": QT_TRANSLATE_NOOP("remark", "{word}! Oops…"),
    "on_purpose": QT_TRANSLATE_NOOP("remark", "{word}! So there."),
}


def challenge_name(name: str) -> str:
    return translate("challenge name", _NAMES[name])


def difficulty_name(difficulty: int) -> str:
    return translate("difficulty", _DIFFICULTIES[difficulty - 1])


def throw_name(throw: int) -> str:
    return translate("throw", _THROWS[throw])


def reaction_name(reaction: str) -> str:
    return translate("reaction", _REACTIONS[reaction])


def remark_text(event: BotRemarked) -> str:
    return say(translate("remark", _REMARKS[event.remark]), word=event.word)


def challenge_help(name: str, difficulty: int) -> str:
    """How it is played, in a line."""
    if name == "needle":
        return translate("challenge help", "Stop the needle in the zone. By ear: three beats, then press.")
    if name == "colours":
        count = len(challenges.COLOURS.ranges(difficulty))
        template = translate("challenge help", "Watch {count} colours, then repeat them in order.")
        return say(template, count=count)
    if name == "sum":
        return translate("challenge help", "Work out the sum and type the result before the time runs out.")
    if name == "die":
        template = translate("challenge help", "Call {count} faces. The die must show one of them.")
        return say(template, count=challenges.DIE.calls(difficulty))
    return translate("challenge help", _TIES[difficulty - 1])


def sum_text(task: Task) -> str:
    first, factor, added = task.given
    return f"{first} + {added}" if factor == 1 else f"{first} × {factor} + {added}"


def attempt_text(event: ChallengePlayed, voice: Voice) -> str:
    """What the player did, and so how it came out."""
    task, values, won = event.task, event.answer.values, event.outcome is Outcome.WON
    limit = task.challenge.limit_ms(task)
    details: dict[str, object] = {}
    if limit is not None and event.answer.ms > limit:
        template = translate("attempt", "[runs|run] out of time")
    elif not values:
        template = translate("attempt", "[gives|give] up")
    elif task.name == "needle":
        hit = translate("attempt", "[stops|stop] the needle in the zone")
        template = hit if won else translate("attempt", "[stops|stop] the needle outside the zone")
    elif task.name == "colours":
        right = translate("attempt", "[repeats|repeat] all {count} colours")
        template = right if won else translate("attempt", "[slips|slip] up on colour {rank} of {count}")
        details = {"count": len(task.given), "rank": len(values)}
    elif task.name == "sum":
        right = translate("attempt", "[finds|find] that {sum} = {result}")
        template = right if won else translate("attempt", "[answers|answer] {answer}, but {sum} = {result}")
        details = {"sum": sum_text(task), "result": challenges.SUM.result(task), "answer": values[0]}
    elif event.rival is None:
        template = translate("attempt", "[calls|call] {faces}, and the die shows {face}")
        details = {"faces": ", ".join(map(str, sorted(values))), "face": event.against}
    else:
        plays = translate("attempt", "[plays|play] {throw}")
        other = voice.clause(event.rival, plays, throw=throw_name(event.against))
        template = translate("attempt", "[plays|play] {throw}, and {other}")
        if values[0] == event.against:
            tie = translate("attempt", "[plays|play] {throw}, and {other} too: a tie, which is enough")
            template = (
                tie if won else translate("attempt", "[plays|play] {throw}, and {other} too: only a tie")
            )
        details = {"throw": throw_name(values[0]), "other": other}
    return voice.tells(event.seat, template, **details)
