"""Characters keep their pawns, so a player may have to take another."""

from collections.abc import Sequence

from core.words.names import pawn_name
from net.messages.players import Player
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences


def borrowed_pawn(players: Sequence[Player]) -> str:
    """Empty unless a rival has the usual pawn of the player, who comes first."""
    player, *rivals = players
    if all(rival.pawn != preferences.pawn for rival in rivals):
        return ""
    return say("A rival has your pawn, so here you are {pawn}.", pawn=pawn_name(language(), player.pawn))
