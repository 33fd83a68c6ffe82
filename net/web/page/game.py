"""A game on a phone: it keeps a presenter up with the table."""

import asyncio
from collections.abc import Callable

from core.events import OpeningRolled
from core.words.language import Language
from net.client import Client
from net.messages.notices import Chat, Notice, Update
from net.presenter.log import Log
from net.presenter.offer import Choice, ScreenGesture, Status
from net.presenter.presenter import Presenter
from net.web.page.call import Call, call
from net.web.page.clock import Clock
from net.web.page.extras import Extras
from net.web.page.frame import choice_button
from net.web.page.hand import Hand
from net.web.page.news import News
from net.web.page.parts import Part
from net.web.page.taps import Taps

_ANSWER_SECONDS = 0.15


class Game:
    """Each update is taken in at once, so that no tap waits for an animation."""

    def __init__(self, client: Client, language: Language, changed: Callable[[], None]) -> None:
        self.client, self._changed = client, changed
        self.presenter = Presenter(client, language)
        self.presenter.changed, self.presenter.by_taps = self.changed, True
        display = self.presenter.display
        self.log = Log(display.update, display.roster)
        self.hand = Hand(self.presenter)
        self.news = News()
        self.clock = Clock()
        self.tab = "hand"
        #: What became of the hand at a new host. It stays until the next tap, whatever the others do.
        self.greeting = ""
        self._alarm: asyncio.TimerHandle | None = None
        self._call: Call | None = None
        self.extras = Extras(self.presenter, self.log, self.show)
        for line in client.chat_log:
            self.log.tell(line, display.roster)
        self.hear(display.update)

    @property
    def language(self) -> Language:
        return self.presenter.language

    def changed(self) -> None:
        """A move that is on its way is given a moment, so that the page draws only its outcome."""
        if self.presenter.sent is None:
            self._changed()
        else:
            asyncio.get_running_loop().call_later(_ANSWER_SECONDS, self._changed)

    def hear(self, notice: Notice) -> None:
        self.presenter.hear(notice)
        if isinstance(notice, Update):
            self._show(notice)
        elif isinstance(notice, Chat):
            self.log.tell(notice, self.presenter.display.roster)
        self.extras.hear(notice)
        # Whoever is asked something is brought to it, unless they may be typing.
        was, self._call = self._call, call(self.presenter)
        if self._call and self._call != was and self._call.interrupts and self.tab != "chat":
            self.tab = "hand"
        self.keep_time()

    def keep_time(self) -> None:
        self._stop_alarm()
        if due := self.presenter.keep_time(paused=False):
            self._alarm = asyncio.get_running_loop().call_later(due / 1000, self.keep_time)

    def speak(self, language: Language) -> None:
        self.presenter.speak(language)
        self.log.retell(self.presenter.display.roster)
        self.presenter.display.spotlight = None
        self.news.restart(self.log)
        self.presenter.set_remark(Status())

    def close(self) -> None:
        self._stop_alarm()
        self.extras.close()

    def show(self, tab: str) -> None:
        self.tab = tab

    def choose(self, choice: Choice) -> None:
        if choice.request is ScreenGesture.PUT_CARD_BACK:
            self.hand.put_back()
        else:
            self.presenter.choose(choice)

    def button(self, taps: Taps, choice: Choice, look: str = "") -> Part:
        return choice_button(taps, choice, self.choose, look or ("gold" if choice.decisive else "quiet"))

    def _show(self, update: Update) -> None:
        display = self.presenter.display
        display.begin(update)
        if update.fresh:
            self.log.restart(update)
            self.log.retell(display.roster)
            self.news.restart(self.log)
            opening = update.events[0] if update.number == 0 and update.events else None
            if isinstance(opening, OpeningRolled):
                display.show_opening(opening, len(opening.rounds) - 1)
        elif update.events:
            self.news.begin()
            for event, beat in zip(update.events, display.beats, strict=True):
                self.news.add(self.log.tell(event, display.roster), beat)
                display.follow(event)
        display.arrive(update)
        self.clock.follow(update)
        self.presenter.settle()

    def _stop_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
