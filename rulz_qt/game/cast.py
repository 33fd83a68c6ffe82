"""Who is who, in the player's language."""

from dataclasses import dataclass

from net.messages.notices import Chat, Update
from rulz_qt.i18n import translate
from rulz_qt.sentences import Voice, name_of, player_name


@dataclass(frozen=True)
class Cast:
    names: tuple[str, ...]
    pawns: tuple[int, ...]
    #: The seat that the game addresses as "you": none when several people share the screen.
    you: int | None

    @classmethod
    def of(cls, update: Update) -> "Cast":
        return cls(
            tuple(map(name_of, update.players)),
            tuple(player.pawn for player in update.players),
            update.seats[0] if len(update.seats) == 1 else None,
        )

    @property
    def voice(self) -> Voice:
        return Voice(self.names, self.you)

    def voice_for(self, seat: int | None) -> Voice:
        """For words that only the player who is deciding needs to read."""
        return Voice(self.names, seat)


def spectator_name(name: str) -> str:
    return name or translate("game", "Anonymous")


def speaker(chat: Chat) -> str:
    """Never by its seat, which may have changed hands since a line was said in the lobby."""
    return spectator_name(chat.name) if chat.pawn is None else player_name(chat.name, chat.pawn, is_bot=False)
