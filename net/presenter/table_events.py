"""The log's lines on what happens round the game: claims, votes, coins, challenges and stand-ins."""

from core import challenges
from core.actions import challenge
from core.bits import members
from core.challenges import Outcome
from core.words.actions import action_predicate, quoted_action
from core.words.challenges import reaction_name, sum_text, throw_name
from core.words.grammar import listed, quoted
from core.words.intents import intent_text
from core.words.language import Language, marked
from core.words.voice import Voice
from net.messages import events
from net.messages.events import BallotKind, TableEvent
from net.presenter.roster import spectator_name

_REMARKS = {
    "my_turn": marked("Watch and learn!"),
    "not_me": marked("You won’t catch me."),
    "careful": marked("Careful, now…"),
    "lucky": marked("I feel lucky!"),
    "dawdle": marked("Hmm, let me think…"),
    "slip": marked("{word}! Oops…"),
    "on_purpose": marked("{word}! So there."),
}


def table_line(event: TableEvent, voice: Voice) -> tuple[int | None, str]:
    """Whom the line is about, and its text."""
    language = voice.language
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
            return event.about, _result(language, event)
        case events.ChallengeSet():
            template = marked("[takes|take] up the challenge {action}")
            action = quoted_action(language, challenge(event.task.name, event.task.difficulty))
            return event.seat, voice.tells(event.seat, template, action=action)
        case events.ChallengePlayed():
            return event.seat, attempt_text(event, voice)
        case events.Noticed():
            subject = voice.subject(event.seat)
            deed = subject.does(action_predicate(language, event.action, subject.form))
            return event.seat, language.say("Spotted: {deed}.", deed=deed)
        case events.BotReacted():
            return event.seat, reaction_line(language, event.reaction, voice.names[event.seat])
        case events.BotRemarked():
            words = quoted(language, remark_text(language, event))
            return event.seat, language.say("{name}: {words}", name=voice.names[event.seat], words=words)
        case events.TimedOut():
            name = voice.name(event.seat)
            return event.seat, language.say("Time is up: a bot plays for {name}.", name=name)
        case events.PlayedFor():
            return event.seat, language.say("A bot plays for {name}.", name=voice.name(event.seat))
        case events.StopProposed():
            return event.seat, voice.tells(event.seat, marked("[suggests|suggest] stopping the game"))
        case events.GameStopped(agreed=True):
            return None, language.say("The players agree to stop. Nobody wins.")
        case events.GameStopped():
            return None, language.say("The bots are getting nowhere, so the game stops. Nobody wins.")
        case events.SeatTakenOver():
            return event.seat, language.say("A bot is now playing for {name}.", name=voice.name(event.seat))
        case events.SeatHandedBack():
            return event.seat, voice.tells(event.seat, marked("[is|are] back in the game"))
        case events.SeatGiven():
            return event.seat, _seat_given(event, voice)
        case events.PlayerLeft():
            return event.seat, voice.tells(event.seat, marked("[leaves|leave] the table"))
        case events.SpectatorArrived():
            return None, language.say("{name} comes to watch.", name=spectator_name(language, event.name))
        case events.AccusationAnswered():
            answer = marked("[admits|admit] it") if event.admitted else marked("[contests|contest] it")
            return event.seat, voice.tells(event.seat, answer)
        case events.HostChanged():
            return event.seat, host_change_text(event, voice)


def host_change_text(event: events.HostChanged, voice: Voice) -> str:
    language, say = voice.language, voice.language.say
    sentences = [voice.tells(event.seat, marked("[is|are] now the host"))]
    if event.handed_over:
        sentences.append(say("Nothing is dealt again."))
    elif event.dealt_again:
        names = listed(language, [voice.name(seat) for seat in members(event.dealt_again)])
        sentences.append(say("The deck is shuffled, and cards are dealt again for {names}.", names=names))
    else:
        sentences.append(say("The deck is shuffled, and no hand is dealt again."))
    if lost := event.moves_lost:
        sentences.append(language.plural("The last move is lost.", "The last {n} moves are lost.", lost))
    return " ".join(sentences)


def _seat_given(event: events.SeatGiven, voice: Voice) -> str:
    if event.level and not event.before:
        return voice.tells(event.seat, marked("[takes|take] over from a bot"))
    if event.before in ("", event.name):
        return voice.tells(event.seat, marked("[takes|take] a seat in the game"))
    return voice.tells(event.seat, marked("[takes|take] over from {name}"), name=event.before)


def reaction_line(language: Language, reaction: str, name: str | None) -> str:
    """With no name, it is the reader's."""
    reaction = quoted(language, reaction_name(language, reaction))
    if name is None:
        return language.say("You react: {reaction}", reaction=reaction)
    return language.say("{name} reacts: {reaction}", name=name, reaction=reaction)


def _coin(event: events.CoinTossed, voice: Voice) -> str:
    if event.heads:
        template = marked("Coin toss for {name}: heads, the Action counts as done.")
    else:
        template = marked("Coin toss for {name}: tails, the Action does not count.")
    return voice.language.say(template, name=voice.name(event.seat))


def _claim(event: events.Claimed, voice: Voice) -> str:
    if event.by == event.about:
        template = marked("[claims|claim] to have done the Action of rule {number}")
    elif event.about == voice.you:
        template = marked("[says|say] that you did the Action of rule {number}")
    else:
        template = marked("[says|say] that {name} did the Action of rule {number}")
    return voice.tells(event.by, template, name=voice.names[event.about], number=event.row + 1)


def _dropped_claim(event: events.ClaimDropped, voice: Voice) -> str:
    if event.about == voice.you:
        return voice.language.say("Too late: your Action no longer counts.")
    return voice.language.say("Too late: {name}’s Action no longer counts.", name=voice.names[event.about])


def _question(event: events.VoteOpened, voice: Voice) -> str:
    language = voice.language
    if event.kind is BallotKind.VERDICT:
        template = marked("Vote: did {name} manage the Action of rule {number}?")
        yours = marked("Vote: did you manage the Action of rule {number}?")
    else:
        template = marked("Vote: did {name} do the Action of rule {number}?")
        yours = marked("Vote: did you do the Action of rule {number}?")
    name = voice.names[event.about]
    return language.say(yours if event.about == voice.you else template, name=name, number=event.row + 1)


def _result(language: Language, event: events.VoteClosed) -> str:
    if event.done:
        template = marked("The Action counts: {yes} for, {no} against.")
    else:
        template = marked("The Action does not count: {yes} for, {no} against.")
    yes, no = event.spectators or (event.yes, event.no)
    result = language.say(template, yes=yes, no=no)
    return language.say("The spectators have voted. {result}", result=result) if event.spectators else result


def remark_text(language: Language, event: events.BotRemarked) -> str:
    return language.say(_REMARKS[event.remark], word=event.word)


def attempt_text(event: events.ChallengePlayed, voice: Voice) -> str:
    """What the player did, and so how it came out."""
    language = voice.language
    task, values, won = event.task, event.answer.values, event.outcome is Outcome.WON
    limit = task.challenge.limit_ms(task)
    details: dict[str, object] = {}
    if limit is not None and event.answer.ms > limit:
        template = marked("[runs|run] out of time")
    elif not values:
        template = marked("[gives|give] up")
    elif task.name == "needle":
        hit = marked("[stops|stop] the needle in the zone")
        template = hit if won else marked("[stops|stop] the needle outside the zone")
    elif task.name == "colours":
        right = marked("[repeats|repeat] all {count} colours")
        template = right if won else marked("[slips|slip] up on colour {rank} of {count}")
        details = {"count": len(task.given), "rank": len(values)}
    elif task.name == "sum":
        right = marked("[finds|find] that {sum} = {result}")
        template = right if won else marked("[answers|answer] {answer}, but {sum} = {result}")
        details = {"sum": sum_text(task), "result": challenges.SUM.result(task), "answer": values[0]}
    elif event.rival is None:
        template = marked("[calls|call] {faces}, and the die shows {face}")
        details = {"faces": ", ".join(map(str, sorted(values))), "face": event.against}
    else:
        plays = marked("[plays|play] {throw}")
        other = voice.clause(event.rival, plays, throw=throw_name(language, event.against))
        template = marked("[plays|play] {throw}, and {other}")
        if values[0] == event.against:
            tie = marked("[plays|play] {throw}, and {other} too: a tie, which is enough")
            template = tie if won else marked("[plays|play] {throw}, and {other} too: only a tie")
        details = {"throw": throw_name(language, values[0]), "other": other}
    return voice.tells(event.seat, template, **details)
