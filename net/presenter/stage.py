"""What a screen with no seat shows in place of an offer: the thing that the whole table is looking at."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core import events, questions
from core.bits import members
from core.cards import Half
from core.settings import MAX_PLAYERS
from core.view import View
from core.words.language import Language, marked
from net.client import Client
from net.messages.events import AnyEvent, CoinTossed, VoteClosed
from net.messages.notices import Ballot, Update
from net.presenter import ending, seat_changes, turn, votes
from net.presenter.offer import (
    ChallengeCard,
    Choice,
    Offer,
    Prompt,
    ScreenGesture,
    Spotlight,
    Tone,
    chip_picture,
    pawn_picture,
)
from net.presenter.roster import spectator_name
from net.presenter.situation import Situation
from net.presenter.table_events import table_line

_ABOUT_A_RULE = (
    *(events.RuleCreated, events.RuleExtended, events.RuleRemoved, events.RuleApplied, events.CardResolving),
    *(events.Excused, events.Escaped, events.Cheated, events.Spared),
)
_DILEMMAS = {
    questions.ClimbQuestion: marked("Up the ladder, or straight on?"),
    questions.RuleQuestion: marked("Which rule will apply?"),
    questions.TargetQuestion: marked("Who will be chosen?"),
    questions.DiscardQuestion: marked("Which card will go?"),
    questions.TheftQuestion: marked("Let one token go, or throw them all away?"),
    questions.EscapeQuestion: marked("Take the rule, or roll the die?"),
}


class Figure(NamedTuple):
    #: As a `Choice`'s.
    picture: str
    label: str


@dataclass(frozen=True)
class Headline:
    """A few words, to be read from across a room."""

    picture: str
    title: str
    note: str = ""
    tone: Tone = Tone.PLAIN
    #: Those who have yet to vote.
    voters: tuple[Figure, ...] = ()
    #: Of the die, once the player whose turn it is has rolled.
    face: int = 0


class Stage(NamedTuple):
    page: Headline | Spotlight | ChallengeCard | Prompt
    #: Whom the game waits for or else whose turn it is, where the page does not say.
    awaited: Figure | None = None


def is_audience(client: Client, update: Update) -> bool:
    """A host on the television, or a spectator. Not someone who watches a replay."""
    return not (client.is_local or update.seats)


def of(now: Situation, offer: Offer, this_turn: Sequence[AnyEvent]) -> Stage:
    """`this_turn` holds the events that have been shown since the turn began."""
    display, page = now.display, offer.page
    if isinstance(page, ChallengeCard) or (
        isinstance(page, Prompt) and page.choices and now.paused_by is None
    ):
        return Stage(page)
    if display.update.over and not display.busy:
        return Stage(_result(now))
    news = None if now.remark.text and now.ready else _news(now, this_turn)
    if display.update.ballot is not None and not (display.busy and news):
        return Stage(_vote(now, display.update.ballot))
    if news is None:
        return Stage(_waiting(now))
    is_opening = isinstance(news, Spotlight) and news.rule is None and news.pawn is None
    return Stage(news, None if is_opening else _awaited(now) or _player(now))


def button(now: Situation) -> Choice | None:
    """An audience's only one. If it has no request, the front end opens `seat_changes.seat_offer`."""
    language, lobby = now.language, now.client.lobby
    if not is_audience(now.client, now.display.update):
        return None
    if now.display.update.over:
        return Choice(language.say("See the result"), ScreenGesture.SEE_RESULT)
    if seat_changes.seat_offer(language, now.client) is None:
        return None
    if lobby and seat_changes.awaits_consent(lobby):
        return Choice(language.say("Seat requested…"), decisive=False)
    return Choice(language.say("Take a seat"))


def empty_table(language: Language) -> tuple[str, str]:
    """A title and a few words, in place of advice for someone who holds cards."""
    advice = language.say("Two cards make a rule: one in IF, one in THEN. It then binds every player.")
    return language.say("Who will invent the first rule?"), advice


def _news(now: Situation, this_turn: Sequence[AnyEvent]) -> Headline | Spotlight | None:
    """The last rule or verdict stays to be read until the player rolls, or the next one starts."""
    display, spotlight = now.display, now.display.spotlight
    is_in_a_rule = display.lit_row is not None
    for event in reversed(this_turn):
        is_in_a_rule |= isinstance(event, events.RuleEnded)
        if isinstance(event, VoteClosed | CoinTossed):
            return _verdict(now, event)
        if isinstance(event, _ABOUT_A_RULE):
            return spotlight
        if isinstance(event, events.Rolled) and not is_in_a_rule:
            return None
    if spotlight is not None and spotlight.rule is None:
        is_opening = spotlight.pawn is None and not display.update.moves
        return spotlight if is_opening and display.busy else None
    # A bot's turn does not wait for the last player's new rule to be read.
    return None if display.update.players[display.position.active].is_person else spotlight


def _verdict(now: Situation, event: VoteClosed | CoinTossed) -> Headline:
    roster, say = now.display.roster, now.language.say
    seat, done = (event.about, event.done) if isinstance(event, VoteClosed) else (event.seat, event.heads)
    name = roster.names[seat]
    title = say("{name} did it!", name=name) if done else say("{name} did not do it.", name=name)
    return Headline(
        pawn_picture(roster.pawns[seat]), title, table_line(event, roster)[1], Tone.GOOD if done else Tone.BAD
    )


def _vote(now: Situation, ballot: Ballot) -> Headline:
    roster, lobby = now.display.roster, now.client.lobby
    prompt = votes.ballot_prompt(now.display.update, ballot, roster)
    seats = () if ballot.answering else ballot.waiting
    jurors = (each.name for each in (lobby.spectators if lobby else ()) if each.id in ballot.jurors)
    voters = (
        *(Figure(pawn_picture(roster.pawns[seat]), roster.names[seat]) for seat in seats),
        *(Figure("eye", spectator_name(now.language, name)) for name in islice(jurors, MAX_PLAYERS)),
    )
    note = now.language.say("Waiting for:") if voters else prompt.note
    return Headline(pawn_picture(roster.pawns[ballot.about]), prompt.title, note, voters=voters)


def _result(now: Situation) -> Headline:
    update, roster = now.display.update, now.display.roster
    winner = update.view.winner
    picture = "flag" if winner is None else pawn_picture(roster.pawns[winner])
    note = now.remark.text or ending.facts(now.language, update.view, whole=True)
    return Headline(picture, ending.title(update, roster), note)


def _is_secret(view: View) -> bool:
    return isinstance(view.question, questions.CheatQuestion) or view.asked == questions.SOMEONE


def _awaited(now: Situation) -> Figure | None:
    update, roster = now.display.update, now.display.roster
    asked, words = update.view.asked, turn.waiting_for(update, roster)
    if not now.ready or asked is None:
        return None
    if _is_secret(update.view):
        return Figure(chip_picture(Half.CHEAT), now.language.say("Anyone may cheat…"))
    # A bot is not waited for long enough to read it.
    return Figure(pawn_picture(roster.pawns[asked]), words) if update.players[asked].is_person else None


def _player(now: Situation) -> Figure:
    roster, seat = now.display.roster, now.display.position.active
    return Figure(
        pawn_picture(roster.pawns[seat]), now.language.say("{name}’s turn", name=roster.names[seat])
    )


def _waiting(now: Situation) -> Headline:
    display, roster, say = now.display, now.display.roster, now.language.say
    view, seat = display.update.view, display.position.active
    awaited = _awaited(now)
    note = now.remark.text or (_next_step(now.language, view) if awaited else "")
    if not note and display.update.players[seat].stand_in:
        note = say("A bot plays for {name}.", name=roster.names[seat])
    if awaited and (view.asked != seat or _is_secret(view)):
        return Headline(awaited.picture, awaited.label, note)
    return Headline(*_player(now), note, face=display.position.face)


def _next_step(language: Language, view: View) -> str:
    """From what everybody knows: it never says what a hand allows."""
    if view.question is not None:
        dilemma = _DILEMMAS.get(type(view.question))
        return language.say(dilemma) if dilemma else ""
    if rows := list(members(view.triggered)):
        if len(rows) == 1:
            return language.say("Rule {number} is triggered.", number=rows[0] + 1)
        return language.say("Triggered: rules {numbers}.", numbers=", ".join(str(row + 1) for row in rows))
    if view.has_rolled:
        return language.say("A new rule, or the end of the turn?")
    return language.say("The die has yet to be rolled.")
