"""What happened while the reader waited: a line for each player, and those turns to watch again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from core import events
from core.board import Board
from core.view import events_for
from core.words.grammar import capitalised
from net.messages.events import PlayedFor, SeatGiven, TimedOut
from net.presenter import hints
from net.presenter.challenges import challenge_offer
from net.presenter.log import Log, LogLine, Turn
from net.presenter.offer import Choice, Offer, ScreenGesture, Spotlight
from net.presenter.recap_words import Interest, RecapWords, Told
from net.presenter.roster import Roster
from net.presenter.shown_position import Rerun
from net.presenter.situation import Situation
from net.presenter.tally import Doings, Tally

#: Of a player's own doings, the most that are told.
_MOST_TOLD = 4
#: Seconds on the turn's timer at which watching again gives way.
_TIME_TO_PLAY = 15


class RecapLine(NamedTuple):
    seat: int
    pawn: int
    name: str
    #: From the fullest to the shortest, for the front end to choose from. Even that tells of climbs,
    #: new rules and the reader's losses.
    wordings: tuple[str, ...]
    #: The words that say what was done to the reader, which should stand out, and their brief forms.
    to_you: tuple[str, ...]
    briefly_to_you: tuple[str, ...]
    #: The numbers of the rules involved, as the table shows them now.
    rules: tuple[int, ...]


@dataclass(frozen=True)
class Recap:
    title: str = ""
    lines: tuple[RecapLine, ...] = ()
    #: The newest of the chat since the reader's last turn and of what has happened in this one.
    latest: LogLine | None = None
    #: It matters more than the running log, where there is no room for both.
    leads: bool = False
    may_watch: bool = False


def of(now: Situation, log: Log) -> Recap:
    """It gives no advice, so a host's ban on hints does not remove it."""
    display, reader, current = now.display, _reader(now, log), log.turns[-1]
    turns = _turns_waited(now, log)
    if not turns or not now.wants_foresight:
        return Recap()
    since = () if current in turns else current.events
    # On a shared screen, anyone may be looking until the reader has asked for their hand.
    lines = _lines(
        tuple(turns),
        len(turns[-1].entries),
        sum(isinstance(event, events.RuleRemoved) for event in since),
        display.roster.addressing(reader).before([given for turn in turns for given in _given_since(turn)]),
        display.update.view.settings.board,
        names_cards=reader is not None and reader == now.seat.shown,
    )
    is_yours, over = current.seat in display.update.seats, display.update.over
    has_rolled = any(isinstance(event, events.Rolled) for event in since)
    is_news = (is_yours and not (has_rolled or over)) or current in turns
    leads = (is_news and not hints.steps(now).labels) or display.rerunning
    return Recap(
        _title(now, log, turns[0]),
        lines,
        _latest(log, turns) if leads else None,
        leads=leads,
        may_watch=bool(display.update.seats) and (is_yours or over),
    )


def rerun(now: Situation, log: Log) -> Rerun | None:
    """None while the game is on the move, or is asking for a vote or a challenge."""
    display, turns = now.display, _turns_waited(now, log)
    if (
        not of(now, log).may_watch
        or display.busy
        or now.sent
        or display.update.ballot
        or display.update.trial
    ):
        return None
    since = [event for turn in log.turns[log.turns.index(turns[0]) :] for event in turn.events]
    squares = list(display.update.view.squares)
    for event in reversed(since):
        if isinstance(event, events.Walked | events.Climbed):
            squares[event.seat] = event.start
    happened: Any = [event for turn in turns for event in turn.events]
    seen = events_for(happened, () if now.seat.shown is None else (now.seat.shown,))
    return Rerun(display.position.before(since, turns[0].seat), tuple(squares), tuple(seen))


def must_stop_watching(now: Situation, seconds_left: int) -> bool:
    """The reader has picked up a card, or the turn's timer, if it runs, is near its end."""
    return now.display.rerunning and (now.carrying or 0 < seconds_left <= _TIME_TO_PLAY)


def rerun_offer(now: Situation) -> Offer:
    """While those turns are watched again, there is nothing to do but stop."""
    say, attempt = now.language.say, challenge_offer(now)
    spotlight = now.display.spotlight or Spotlight(say("Watching the last turns again…"))
    stop = Choice(say("Back to the game"), ScreenGesture.FAST_FORWARD, decisive=False)
    return Offer(attempt.page if attempt else spotlight, stop)


def _reader(now: Situation, log: Log) -> int | None:
    """On a shared screen, the person whose turn it is."""
    active = log.turns[-1].seat
    return active if active in now.display.update.seats else now.display.roster.you


def _turns_waited(now: Situation, log: Log) -> list[Turn]:
    """The turns since the reader's last, or a whole round for a watcher. One in play counts once it stops."""
    reader, update = _reader(now, log), now.display.update
    run = log.latest_run
    whole = run[1:] if log.is_cut or len(run) < len(log.turns) else run
    has_stopped = log.turns[-1].seat != reader and (update.over or _is_asked(now))
    last_round = reversed((whole if has_stopped else whole[:-1])[-len(update.players) :])
    waited = takewhile(lambda turn: turn.seat != reader or _was_missed(turn), filter(_is_played, last_round))
    return list(waited)[::-1]


def _given_since(turn: Turn) -> list[SeatGiven]:
    """The changes of owner that its seat has had since it ended."""
    return [given for given in turn.given if given.seat == turn.seat and given not in turn.entries]


def _was_missed(turn: Turn) -> bool:
    """Whether a bot played it, or the end of it, in its player's place."""
    return PlayedFor(turn.seat) in turn.entries or TimedOut(turn.seat) in turn.entries


def _is_asked(now: Situation) -> bool:
    """For an answer, a vote or a go at a challenge."""
    display = now.display
    is_onlooker = not display.update.seats or (now.trial is not None and now.next_go is None)
    return now.ready and display.awaits_reader and not is_onlooker


def _is_played(turn: Turn) -> bool:
    """Not what comes before a game's first turn."""
    return turn.start is not None or any(isinstance(event, events.Rolled) for event in turn.entries)


def _title(now: Situation, log: Log, first: Turn) -> str:
    say, roster, reader = now.language.say, now.display.roster, _reader(now, log)
    before = log.turns[: log.turns.index(first)]
    if before and before[-1].seat == reader and (log.is_cut or _is_played(before[-1])):
        title = say("Since your last turn")
    elif reader in (None, first.seat) or log.is_cut:
        return say("The last turns")
    else:
        title = say("Before your first turn")
    if reader is None or roster.you is not None:
        return title
    return say("{name} — {title}", name=roster.names[reader], title=title)


def _latest(log: Log, waited: list[Turn]) -> LogLine | None:
    current = log.turns[-1]
    for turn in dict.fromkeys((current, *reversed(waited))):
        for told in reversed(log.lines_of(turn)):
            if told.is_chat or not (turn in waited or told.line.heading or told.line.passing):
                return told
    return None


@lru_cache(maxsize=4)  # Asked for at every step of an animation. A turn changes only by growing.
def _lines(
    turns: tuple[Turn, ...],
    _last_length: int,
    removed_since: int,
    roster: Roster,
    board: Board,
    *,
    names_cards: bool,
) -> tuple[RecapLine, ...]:
    tally = Tally((event for turn in turns for event in turn.events), turns[0].seat, roster.you)
    words = RecapWords(roster, board, tally.removed + removed_since, names_cards=names_cards)
    seats = dict.fromkeys((*(turn.seat for turn in turns), *tally.doings))
    return tuple(line for seat in seats for line in _line(seat, tally.doings[seat], roster, words))


def _line(seat: int, doings: Doings, roster: Roster, words: RecapWords) -> Iterator[RecapLine]:
    subject = roster.subject(seat)
    to_you = tuple(words.to_you(doings, subject.form))
    own = [] if seat == roster.you else [Told(*each) for each in words.own(doings)]
    most = sorted(own, reverse=True)[:_MOST_TOLD]
    told = [*words.stand_in(doings, subject.form), *to_you, *(each for each in own if each in most)]
    if not told:
        return
    clauses = dict.fromkeys(subject.does_all(each) for each in _shorter_and_shorter(told))
    yield RecapLine(
        seat,
        roster.pawns[seat],
        "" if seat == roster.you else roster.names[seat],
        tuple(capitalised(clause) if seat == roster.you else clause for clause in clauses),
        tuple(each.words for each in to_you),
        tuple(each.brief for each in to_you if each.brief),
        words.numbers(doings.rules),
    )


def _shorter_and_shorter(told: list[Told]) -> Iterator[list[str]]:
    yield [each.words for each in told]
    while True:
        yield [each.brief or each.words for each in told]
        least = min(told)
        if len(told) == 1 or least.interest >= Interest.INVENTION:
            return
        told = [each for each in told if each is not least]
