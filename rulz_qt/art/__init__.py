"""The game's drawings. Each fills a rectangle on a painter of any scale, and leaves the painter as it was."""

from rulz_qt.art.cards import paint_card, paint_card_back, paint_chip
from rulz_qt.art.halves import paint_half
from rulz_qt.art.icons import app_icon, icon, paint_logo
from rulz_qt.art.pieces import paint_coin, paint_die, paint_pawn, paint_star, paint_token

__all__ = [
    "app_icon",
    "icon",
    "paint_card",
    "paint_card_back",
    "paint_chip",
    "paint_coin",
    "paint_die",
    "paint_half",
    "paint_logo",
    "paint_pawn",
    "paint_star",
    "paint_token",
]
