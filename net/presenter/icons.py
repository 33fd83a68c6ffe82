"""What the icons of cards are put together from, in the window and on phones."""

from core.cards import Half

#: What changes hands, and how: two pictures of `resources/art`.
EXCHANGES = {
    Half.DRAW: ("halves/card", "gain"),
    Half.DISCARD: ("halves/card", "lose"),
    Half.TAKE_CARD: ("halves/card", "take"),
    Half.GIVE_CARD: ("halves/card", "give"),
    Half.GAIN_TOKEN: ("token", "gain"),
    Half.LOSE_TOKEN: ("token", "lose"),
    Half.TAKE_TOKEN: ("token", "take"),
    Half.GIVE_TOKEN: ("token", "give"),
}
