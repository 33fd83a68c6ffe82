"""What is said and offered to those who wait for a game to start."""

from dataclasses import dataclass
from enum import Enum, auto

from core.words.characters import role_name
from core.words.language import Language
from core.words.names import level_name, player_name
from net.client import Client
from net.messages.notices import Lobby
from net.messages.players import PAWNS
from net.messages.requests import SetReady, Start
from net.presenter.roster import name_of
from net.presenter.trouble import link_trouble, save_trouble


class Presence(Enum):
    READY = auto()
    NOT_READY = auto()
    AWAY = auto()
    BOT = auto()


@dataclass(frozen=True, slots=True)
class SeatCard:
    seat: int
    name: str
    pawn: int
    presence: Presence
    caption: str
    is_mine: bool
    on_phone: bool
    can_remove: bool
    #: At this table, over all its games.
    wins: int
    #: Played from a computer whose link is not encrypted.
    is_plain: bool


@dataclass(frozen=True, slots=True)
class NextStep:
    """The lobby's one large button."""

    label: str
    request: Start | SetReady
    enabled: bool
    #: False when it only takes back what the reader has said.
    is_gold: bool = True


@dataclass(frozen=True, slots=True)
class ScoreLine:
    name: str
    pawn: int
    wins: int
    text: str


def is_ready(lobby: Lobby) -> bool:
    return all(lobby.ready[seat] for seat in lobby.seats)


def free_seats(lobby: Lobby) -> int:
    return lobby.capacity - len(lobby.players)


def free_pawns(lobby: Lobby) -> list[int]:
    taken = {player.pawn for player in lobby.players}
    return [pawn for pawn in PAWNS if pawn not in taken]


def head_count(language: Language, lobby: Lobby) -> str:
    return language.say("Players: {count} of {seats}", count=len(lobby.players), seats=lobby.capacity)


def seat_cards(language: Language, lobby: Lobby) -> list[SeatCard]:
    wins = {(score.name, score.pawn): score.wins for score in lobby.score}
    return [
        SeatCard(
            seat,
            name_of(language, player),
            player.pawn,
            *_presence(language, lobby, seat),
            is_mine=seat in lobby.seats,
            on_phone=seat in lobby.phones,
            # A guest's last seat is given up by leaving.
            can_remove=lobby.is_host or (seat in lobby.seats and len(lobby.seats) > 1),
            wins=wins.get((player.name, player.pawn), 0),
            is_plain=seat in lobby.plain,
        )
        for seat, player in enumerate(lobby.players)
    ]


def _presence(language: Language, lobby: Lobby, seat: int) -> tuple[Presence, str]:
    player, ready, say = lobby.players[seat], lobby.ready[seat], language.say
    if seat in lobby.to_scan:
        return Presence.AWAY, say("Has to scan the new code")
    if player.left:
        return Presence.AWAY, say("Has left the table")
    if not player.connected:
        return Presence.AWAY, say("Connection lost, waiting for them…")
    if player.bot is not None:
        level = say("Bot: {level}", level=level_name(language, player.bot))
        return Presence.BOT, f"{level} · {role_name(language, player.pawn)}"
    state = say("Ready") if ready else say("Not ready yet")
    if seat in lobby.phones:
        state = say("{state}, on a phone", state=state)
    elif seat in lobby.seats:
        state = say("{state}, on this computer", state=state)
    return Presence.READY if ready else Presence.NOT_READY, state


def next_step(language: Language, client: Client) -> NextStep | None:
    """None for a spectator."""
    lobby = client.lobby
    assert lobby is not None
    if lobby.is_host:
        return NextStep(language.say("Start the game"), Start(), client.connected and lobby.can_start)
    if not lobby.seats:
        return None
    if is_ready(lobby):
        return NextStep(language.say("Wait, I am not ready"), SetReady(False), client.connected, False)
    return NextStep(language.say("I am ready"), SetReady(True), client.connected)


def status(language: Language, client: Client) -> str:
    """What the game is waiting for and, on a line of its own, any trouble with the save."""
    return f"{_waiting_for(language, client)}\n{save_trouble(language, client)}".strip()


def _waiting_for(language: Language, client: Client) -> str:
    lobby, say = client.lobby, language.say
    assert lobby is not None
    if not client.connected:
        return link_trouble(language, client)
    if not is_ready(lobby):
        return say("Say when you are ready to play.")
    seats = zip(lobby.players, lobby.ready, strict=True)
    if late := [name_of(language, player) for player, ready in seats if not ready]:
        return say("Waiting for: {names}", names=", ".join(late))
    if not (lobby.is_host or lobby.may_start):
        return say("Waiting for the host to start the game.")
    if lobby.can_start:
        return say("Everybody is ready.")
    return (
        say("Wait for somebody to join, or add a bot.")
        if lobby.is_host
        else say("Wait for somebody to join.")
    )


def winners(language: Language, lobby: Lobby) -> str:
    """The evening's score in a line. Empty until somebody has won."""
    lines = (line for line in score_lines(language, lobby) if line.wins)
    wins = "  ·  ".join(f"{line.name}\N{NO-BREAK SPACE}{line.wins}" for line in lines)
    return wins and language.say("Tonight’s score: {wins}", wins=wins)


def score_lines(language: Language, lobby: Lobby) -> list[ScoreLine]:
    """The evening's wins, best first."""
    lines = []
    for score in lobby.score:
        name = player_name(language, score.name, score.pawn, score.is_bot)
        wins = language.plural("{n} win", "{n} wins", score.wins)
        text = language.say("{name}: {message}", name=name, message=wins)
        lines.append(ScoreLine(name, score.pawn, score.wins, text))
    return lines
