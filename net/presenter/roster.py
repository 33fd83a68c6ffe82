"""Who is who, in the reader's language."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from core.words.language import Language
from core.words.names import pawn_name, player_name
from core.words.voice import Voice
from net.messages.players import Player

if TYPE_CHECKING:  # The start screen names a save's players, and must not wait for the engine.
    from net.messages.events import SeatGiven
    from net.messages.notices import Chat, Update


@dataclass(frozen=True, slots=True)
class Roster(Voice):
    """Nobody is "you" when several people share the screen."""

    pawns: tuple[int, ...]
    #: For looking back at a whole game: the seats that changed hands, each with its step.
    given: tuple[tuple[int, "SeatGiven"], ...] = ()

    @classmethod
    def of(cls, language: Language, update: "Update") -> "Roster":
        names = tuple(name_of(language, player) for player in update.players)
        you = update.seats[0] if len(update.seats) == 1 else update.played_by_watcher
        return cls(language, names, you, tuple(player.pawn for player in update.players))

    @classmethod
    def of_save(cls, language: Language, players: tuple[Player, ...]) -> "Roster":
        """For a list of games, where a lone person among bots is the reader."""
        people = [seat for seat, player in enumerate(players) if player.bot is None]
        names = tuple(name_of(language, player) for player in players)
        return cls(
            language, names, people[0] if len(people) == 1 else None, tuple(each.pawn for each in players)
        )

    def addressing(self, seat: int | None) -> "Roster":
        """For words that only the player who is deciding needs to read."""
        return replace(self, you=seat)

    def before(self, changes: Sequence["SeatGiven"]) -> "Roster":
        """As it was until these seats were given, so that nobody is credited with another's moves."""
        names = list(self.names)
        for given in reversed(changes):
            pawn = self.pawns[given.seat]
            names[given.seat] = player_name(self.language, given.before, pawn, bool(given.level))
        is_newcomer = any(given.seat == self.you for given in changes)
        return replace(self, names=tuple(names), you=None if is_newcomer else self.you)

    def at(self, step: int) -> "Roster":
        return self.before([given for when, given in self.given if when > step])

    def label(self, seat: int) -> str:
        """Beside a pawn, outside any sentence: a reader who has chosen no name is "You"."""
        unnamed = self.names[seat] == pawn_name(self.language, self.pawns[seat])
        return self.language.say("You") if seat == self.you and unnamed else self.names[seat]

    def names_of(self, seats: tuple[int, ...]) -> str:
        return ", ".join(self.names[seat] for seat in seats)


def name_of(language: Language, player: Player) -> str:
    return player_name(language, player.name, player.pawn, player.bot is not None)


def spectator_name(language: Language, name: str) -> str:
    return name or language.translate("Anonymous")


def speaker(language: Language, chat: "Chat") -> str:
    """Never by its seat, which may have changed hands since a line was said in the lobby."""
    if chat.pawn is None:
        return spectator_name(language, chat.name)
    return player_name(language, chat.name, chat.pawn, is_bot=False)
