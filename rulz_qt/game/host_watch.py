"""What the game screen does about its host, beside the offer: calling the player, and giving the news."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from net.messages.notices import LinkState, LinkStatus, Notice, Update
from net.presenter import hosts
from net.presenter.offer import Prompt
from net.presenter.presenter import Presenter
from net.presenter.trouble import worst_trouble
from rulz_qt.game.parts import GameParts
from rulz_qt.i18n import language
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.stray_input import mark_unread

_NEWS_MS = 20_000
#: Longer than usual: the player may be pressing a button that has stopped answering.
_READING_SECONDS = 1.0


class HostWatch(QObject):
    def __init__(self, parts: GameParts, presenter: Presenter, call_attention: Callable[[], None]) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._call_attention = parts, presenter, call_attention
        #: How the link came back, until the update that follows; then both, for as long as they are news.
        self._back = presenter.client.status if presenter.display.update.number else None
        self._news: tuple[LinkStatus, Update] | None = None
        self._news_timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._news_timer.timeout.connect(self._forget_news)
        self._offered: object = None

    def hear(self, notice: Notice) -> None:
        if isinstance(notice, LinkStatus):
            self._back, self._news = notice if notice.state is LinkState.CONNECTED else None, None
        elif isinstance(notice, Update) and self._back is not None:
            self._news = self._back, notice
            self._back = None
            self._news_timer.start()

    def follow(self) -> None:
        """Each step of going on puts another meaning under the pointer, and so does its end."""
        offer, parts = hosts.going_on_offer(self._presenter), self._parts
        offered = offer.page.choices if offer and isinstance(offer.page, Prompt) else None
        if offered != self._offered:
            for changed in (parts.controls, parts.bench):
                mark_unread(changed, _READING_SECONDS)
            if offer is not None and offer.primary.decisive:
                sounds.play(Sound.YOUR_TURN)
                self._call_attention()
        self._offered = offered

    def show_banner(self) -> None:
        """The news outranks those who are missing, since they are on their way to the new host."""
        client = self._presenter.client
        news = hosts.news(language(), *self._news) if self._news and client.save_failure is None else ""
        self._parts.show_trouble(news or worst_trouble(language(), client), is_news=bool(news))

    def _forget_news(self) -> None:
        self._news = None
        self.show_banner()
