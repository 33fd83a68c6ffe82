"""The log's lines on what happens round the game: claims, votes, coins, challenges and stand-ins."""

from core.actions import challenge
from net.messages import events
from net.messages.events import BallotKind, TableEvent
from rulz_qt.i18n import translate
from rulz_qt.sentences.actions import action_predicate, action_text
from rulz_qt.sentences.challenges import attempt_text, reaction_name, remark_text
from rulz_qt.sentences.grammar import quoted, say
from rulz_qt.sentences.intents import intent_text
from rulz_qt.sentences.voice import Voice


def table_talk(event: TableEvent, voice: Voice) -> tuple[int | None, str]:
    """Whom the line is about, and its text."""
    match event:
        case events.BotIntent():
            return event.seat, intent_text(event.intent, voice, event.seat)
        case events.CoinTossed():
            return event.seat, _coin(event, voice)
        case events.Claimed():
            return event.by, _claim(event, voice)
        case events.ClaimDropped():
            return event.about, _dropped_claim(event, voice)
        case events.VoteOpened():
            return event.about, _question(event, voice)
        case events.VoteClosed():
            return event.about, _result(event)
        case events.ChallengeSet():
            template = translate("table talk", "[takes|take] up the challenge {action}")
            action = quoted(action_text(challenge(event.task.name, event.task.difficulty)))
            return event.seat, voice.tells(event.seat, template, action=action)
        case events.ChallengePlayed():
            return event.seat, attempt_text(event, voice)
        case events.Noticed():
            subject = voice.subject(event.seat)
            deed = subject.does(action_predicate(event.action, subject.form))
            return event.seat, say(translate("table talk", "Spotted: {deed}."), deed=deed)
        case events.BotReacted():
            return event.seat, reaction_line(event.reaction, voice.names[event.seat])
        case events.BotRemarked():
            template = translate("table talk", "{name}: {words}")
            return event.seat, say(template, name=voice.names[event.seat], words=quoted(remark_text(event)))
        case events.TimedOut():
            template = translate("table talk", "Time is up: the game plays for {name}.")
            return event.seat, say(template, name=voice.name(event.seat))
        case events.StopProposed():
            template = translate("table talk", "[suggests|suggest] stopping the game")
            return event.seat, voice.tells(event.seat, template)
        case events.GameStopped(agreed=True):
            return None, translate("table talk", "The players agree to stop. Nobody wins.")
        case events.GameStopped():
            return None, translate(
                "table talk", "The bots are getting nowhere, so the game stops. Nobody wins."
            )
        case events.SeatTakenOver():
            template = translate("table talk", "A bot is now playing for {name}.")
            return event.seat, say(template, name=voice.name(event.seat))
        case events.SeatHandedBack():
            return event.seat, voice.tells(event.seat, translate("table talk", "[is|are] back in the game"))


def reaction_line(reaction: str, name: str) -> str:
    template = translate("table talk", "{name} reacts: {reaction}")
    return say(template, name=name, reaction=quoted(reaction_name(reaction)))


def _coin(event: events.CoinTossed, voice: Voice) -> str:
    if event.heads:
        template = translate("table talk", "Coin toss for {name}: heads, the Action counts as done.")
    else:
        template = translate("table talk", "Coin toss for {name}: tails, the Action does not count.")
    return say(template, name=voice.name(event.seat))


def _claim(event: events.Claimed, voice: Voice) -> str:
    if event.by == event.about:
        template = translate("table talk", "[claims|claim] to have done the Action of rule {number}")
    elif event.about == voice.you:
        template = translate("table talk", "[says|say] that you did the Action of rule {number}")
    else:
        template = translate("table talk", "[says|say] that {name} did the Action of rule {number}")
    return voice.tells(event.by, template, name=voice.names[event.about], number=event.row + 1)


def _dropped_claim(event: events.ClaimDropped, voice: Voice) -> str:
    if event.about == voice.you:
        return translate("table talk", "Too late: your Action no longer counts.")
    template = translate("table talk", "Too late: {name}’s Action no longer counts.")
    return say(template, name=voice.names[event.about])


def _question(event: events.VoteOpened, voice: Voice) -> str:
    if event.kind is BallotKind.VERDICT:
        template = translate("table talk", "Vote: did {name} manage the Action of rule {number}?")
        yours = translate("table talk", "Vote: did you manage the Action of rule {number}?")
    else:
        template = translate("table talk", "Vote: did {name} do the Action of rule {number}?")
        yours = translate("table talk", "Vote: did you do the Action of rule {number}?")
    name = voice.names[event.about]
    return say(yours if event.about == voice.you else template, name=name, number=event.row + 1)


def _result(event: events.VoteClosed) -> str:
    if event.done:
        template = translate("table talk", "The Action counts: {yes} for, {no} against.")
    else:
        template = translate("table talk", "The Action does not count: {yes} for, {no} against.")
    return say(template, yes=event.yes, no=event.no)
