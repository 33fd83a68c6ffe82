"""One person's phone: the screen that they have now, and their taps on it."""

from net.messages.notices import LinkStatus, Notice
from net.presenter.offer import Status
from net.web.page import lobby, menu, new_host, tabs, welcome
from net.web.page.frame import Frame, screen_of
from net.web.page.parts import Part
from net.web.page.taps import Taps
from net.web.page.visit import Visit


class Phone(Visit):
    #: The result of a game whose table has closed since.
    _last_screen: Part | None = None

    def screen(self) -> Part:
        if self._last_screen is not None:
            return self._last_screen
        screen = screen_of(self._frame(Taps()), self.language)
        if self.has_heir():
            screen |= new_host.offline_advice(self.language)
        return screen | {"closed": self.cause in welcome.TABLE_GONE}

    def tap(self, name: object, value: object = None) -> None:
        """One that is no longer on the screen does nothing. Raises `ValueError` if it is malformed."""
        if not isinstance(name, str):
            raise ValueError("a tap's name is a text")
        self._frame(taps := Taps())
        self.complaint = Status()
        if self.game is not None:
            self.game.greeting = ""
        taps.run(name, value)
        if self.game is None:
            self.changed()
        else:
            self.game.keep_time()
            self.game.changed()

    def _hear(self, notice: Notice) -> None:
        is_over = self.game is not None and self.game.presenter.display.update.over
        if is_over and isinstance(notice, LinkStatus) and notice.cause in welcome.TABLE_GONE:
            why = welcome.why_outside(self.language, notice.cause)
            self._last_screen = self.screen() | {"offline": why, "advice": ""}
        super()._hear(notice)

    def _frame(self, taps: Taps) -> Frame:
        if self.client is None:
            return lobby.welcome_frame(self, taps)
        open_menu = menu.opener(self, taps)
        if self.game is None:
            under = lobby.frame(self, taps if self.inner is None else Taps(), open_menu)
        else:
            under = tabs.frame(self.game, taps if self.inner is None else Taps(), open_menu)
        if self.inner is None:
            return under
        return self.inner(self, taps)._replace(say=under.say, call=under.call, call_after=under.call_after)
