"""Whether a lobby or an update could come from a real table. Each check raises ValueError, naming the fault.

What passes can be presented and drawn with no further check.
"""

from collections.abc import Collection, Hashable, Sequence

from core import engine, questions
from core.cards import Card, Half
from core.codec.checks import check_answerable, require
from core.columns import Column
from core.levels import LEVELS
from core.moves import Kind
from core.questions import SOMEONE
from core.sets import MAX_CARDS
from core.settings import MAX_PLAYERS, MIN_PLAYERS
from core.state import Run, State
from core.view import View, hidden_count, state_behind
from net.messages.events import BallotKind
from net.messages.notices import Ballot, Lobby, Trial, Update
from net.messages.players import Player
from net.table.hosted_room import MAX_SPECTATORS
from net.wire.event_sanity import check_past, check_progress

_NO_SUCH_FACT = 1 << len(Half)
_MOST_SCORES = 100
_MOST_HOSTS = 2**31
_ANY_CARD = Card(Half.RED, Half.ONE)
#: The table leaves these out of a seat's moves when they are for others to judge.
_WITHHELD = (Kind.DECLARE, Kind.DONE, Kind.FAILED)


def check_lobby(lobby: Lobby, before: Lobby | None, *, is_over: bool = False) -> None:
    """`before` is the last one on this connection. Only a game that is over gives way to a lobby."""
    require(not lobby.is_host, "a guest cannot run the table")
    require(lobby.capacity >= MIN_PLAYERS, "the table is too small")
    require(len(lobby.settings.deck) <= MAX_CARDS, "the deck is too large")
    # Earlier releases also let in those who give up a seat.
    require(len(lobby.spectators) <= 2 * MAX_SPECTATORS, "there are too many spectators")
    _check_distinct([spectator.id for spectator in lobby.spectators], "spectator")
    _check_distinct(lobby.seats, "seat")
    _check_players(lobby.players)
    require(not lobby.started or len(lobby.players) >= MIN_PLAYERS, "a game has too few players")
    wanted = [spectator.wants for spectator in lobby.spectators if spectator.wants is not None]
    named = (*lobby.phones, *lobby.open_seats, *lobby.plain, *lobby.to_scan, *wanted)
    require(all(0 <= seat < len(lobby.players) for seat in named), "a seat does not exist")
    require(len(lobby.score) <= _MOST_SCORES and not lobby.password, "the lobby says too much")
    require(0 <= lobby.host_number < _MOST_HOSTS, "the table cannot have had so many hosts")
    if lobby.succession is not None:
        keys = lobby.succession.keys
        require(len(keys) == len(lobby.players), "the keys do not match the seats")
        require(
            all(key or each.bot for key, each in zip(keys, lobby.players, strict=True)), "a seat is nobody's"
        )
    if before is not None and before.started:
        require(lobby.is_same_table(before) if lobby.started else is_over, "the table changes in mid-game")


def check_update(update: Update, before: Update | None, lobby: Lobby) -> None:
    """Of an update that `ChangeReader` has read, so that every seat and row in it exists."""
    view = update.view
    require(lobby.started and _pawns(update) == _pawns(lobby), "the game is not that of the lobby")
    require(update.seats == lobby.seats, "the seats are not those of the lobby")
    require(update.number >= 0 and update.moves >= 0, "a count is negative")
    # What a change leaves alone is the same object, and needs no second look.
    if before is None or update.players is not before.players:
        _check_players(update.players)
    if before is None or update.fresh or view.rules is not before.view.rules:
        _check_rules(view)
    _check_public(view)
    for own in update.views.values():
        _check_own(own, view)
    _check_judging(update)
    if update.fresh or before is None:
        require(view.settings == lobby.settings, "the settings are not those of the lobby")
        check_past(update)
    else:
        require((update.game, update.seats) == (before.game, before.seats), "another game must be fresh")
        require(update.number >= before.number and update.moves >= before.moves, "the game goes backward")
        check_progress(before, update)


def _pawns(notice: Lobby | Update) -> list[int]:
    return [player.pawn for player in notice.players]


def _check_distinct(values: Collection[Hashable], name: str) -> None:
    if len(set(values)) < len(values):
        raise ValueError(f"a {name} is listed twice")


def _check_players(players: Sequence[Player]) -> None:
    _check_distinct([player.pawn for player in players], "pawn")
    require(all(player.bot in (None, *LEVELS) for player in players), "there is no such level")


def _any_state(view: View) -> State:
    return state_behind(view, (_ANY_CARD,) * hidden_count(view))


def _check_rules(view: View) -> None:
    _check_distinct([rule.serial for rule in view.rules], "rule")
    cards = len(view.settings.deck)
    require(all(len(rule.laid) <= cards for rule in view.rules), "there are more cards than in the deck")


def _check_public(view: View) -> None:
    require(view.seat is None and not view.legal, "the public view is of a seat")
    in_play = view.deck_size + len(view.discards) + sum(view.hand_sizes)
    for rule in view.rules:
        in_play += len(rule.laid)
    # A game that began at a scenario's position has that position's cards, on top of a whole deck.
    require(in_play <= 2 * len(view.settings.deck), "there are more cards than in the deck")
    facts = [view.moment, *view.raised]
    if view.waiting:
        _check_distinct([moment.seat for moment in view.waiting], "waiting player")
        facts += [moment.facts for moment in view.waiting]
    if view.run:
        facts += [fact for _, fact in view.run.touched]
    require(min(facts) >= 0 and max(facts) < _NO_SUCH_FACT, "a fact does not exist")
    require(view.winner is None or view.squares[view.winner] == view.settings.board.finish, "nobody has won")
    if view.question is not None:
        if view.asked != SOMEONE:
            check_answerable(_any_state(view))
        require(_is_asked_by_its_rule(view), "the rule does not ask that question")


def _is_asked_by_its_rule(view: View) -> bool:
    question, run = view.question, view.run
    if isinstance(question, questions.ClimbQuestion):
        return question.price in (0, view.settings.ladder_price)
    if run is None:
        return True
    rule = view.rules[run.row]
    match question:
        case questions.EscapeQuestion():
            return question.direction == rule.offers_roll
        case questions.VerdictQuestion(places=places, excuse=True):
            in_unless = all(rule.laid[place].column is Column.UNLESS for place in places)
            return in_unless and len(set(places)) == len(places)
        case questions.VerdictQuestion():
            return run.effect >= 0 and question.places == (rule.effects[run.effect].place,)
        case questions.CheatQuestion():
            return question.seat == SOMEONE and rule.effects[run.effect].everyone
        case questions.TargetQuestion():
            return rule.effects[run.effect].half is question.half
        case questions.TheftQuestion():
            return rule.effects[run.effect].half is Half.TAKE_TOKEN
        case _:
            return rule.effects[run.effect].half is Half.DISCARD


def _check_own(own: View, public: View) -> None:
    assert own.seat is not None
    shared = own
    if public.asked == SOMEONE and own.question == questions.CheatQuestion(own.seat) and own.run:
        hidden = Run(own.run.row, own.run.seat, SOMEONE, own.run.effect)
        shared = own._replace(question=public.question, run=hidden)
    require(shared.shows_same_position(public), "a seat sees another game")
    if own.legal:
        possible = engine.legal(_any_state(own), own.seat)
        offered = tuple(move for move in possible if move in own.legal or move.kind not in _WITHHELD)
        require(own.legal == offered, "a seat's moves are not those of the rules")


def _check_judging(update: Update) -> None:
    _check_distinct(update.by_coin, "seat")
    _check_distinct(update.wishes, "seat")
    if claims := update.claims:
        _check_distinct([(claim.about, claim.rule_serial) for claim in claims], "claim")
        most = MAX_PLAYERS * (update.view.settings.table_size + 1)
        require(len(claims) <= most, "there are too many claims")
    require(not ((update.ballot or update.trial) and update.over), "something is judged after the end")
    if update.ballot:
        _check_ballot(update.ballot, update.view)
    if update.trial:
        _check_trial(update.trial, update.view)


def _check_ballot(ballot: Ballot, view: View) -> None:
    _check_distinct([ballot.about, *ballot.waiting], "voter")
    if ballot.kind is BallotKind.VERDICT:
        require(_awaits_verdict(view, ballot.about, ballot.row), "the vote is about no verdict")
    else:
        require(view.rules[ballot.row].needs_action and ballot.by is not None, "the vote is about no claim")


def _check_trial(trial: Trial, view: View) -> None:
    require(_awaits_verdict(view, trial.seat, trial.row), "the challenge is for no verdict")
    require(0 <= trial.passed < trial.needed, "the challenges do not add up")
    require(trial.rival != trial.seat, "a player is their own rival")
    for seats in (trial.waiting, trial.started):
        _check_distinct(seats, "seat")
        require(set(seats) <= {trial.seat, trial.rival}, "the challenge is not theirs")


def _awaits_verdict(view: View, seat: int, row: int) -> bool:
    asks = isinstance(view.question, questions.VerdictQuestion) and view.asked == seat
    return asks and view.run is not None and view.run.row == row
