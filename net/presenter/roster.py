"""Who is who, in the player's language."""

from dataclasses import dataclass

from core.words.language import Language
from core.words.names import player_name
from core.words.voice import Voice
from net.messages.notices import Chat, Update
from net.messages.players import Player


@dataclass(frozen=True)
class Roster:
    language: Language
    names: tuple[str, ...]
    pawns: tuple[int, ...]
    #: The seat that the game addresses as "you": none when several people share the screen.
    you: int | None

    @classmethod
    def of(cls, language: Language, update: Update) -> "Roster":
        return cls(
            language,
            tuple(name_of(language, player) for player in update.players),
            tuple(player.pawn for player in update.players),
            update.seats[0] if len(update.seats) == 1 else None,
        )

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.names, self.you)

    def voice_for(self, seat: int | None) -> Voice:
        """For words that only the player who is deciding needs to read."""
        return Voice(self.language, self.names, seat)


def spectator_name(language: Language, name: str) -> str:
    return name or language.translate("Anonymous")


def speaker(language: Language, chat: Chat) -> str:
    """Never by its seat, which may have changed hands since a line was said in the lobby."""
    return (
        spectator_name(language, chat.name)
        if chat.pawn is None
        else player_name(language, chat.name, chat.pawn, is_bot=False)
    )


def name_of(language: Language, player: Player) -> str:
    return player_name(language, player.name, player.pawn, player.bot is not None)
