"""Whose hand is face up. When people share the screen, a hand shows only once its owner asks for it."""

from net.notices import Update


class KeyboardSeat:
    def __init__(self) -> None:
        #: The seat whose hand is showing.
        self.shown: int | None = None
        #: The seat of this screen that the game is waiting for.
        self.awaited: int | None = None
        self._turn = -1

    def follow(self, update: Update) -> None:
        awaited = next((seat for seat, view in update.views.items() if view.asked == seat), None)
        if update.over:
            awaited = None
        if len(update.seats) == 1:
            self.shown = update.seats[0]
        elif self.shown not in update.seats or update.fresh or update.view.turn != self._turn:
            self.shown = None
        elif (awaited != self.awaited and awaited not in (None, self.shown)) or update.ballot is not None:
            # Somebody else is about to look at the screen.
            self.shown = None
        self.awaited, self._turn = awaited, update.view.turn
