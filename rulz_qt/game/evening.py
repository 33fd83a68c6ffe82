"""What a hosted table adds to the game screen: its pause, and the seats that change hands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from net.client import Client
from net.messages.notices import Notice, Refused, TableRefusal
from net.presenter import attendance, pause, seat_changes, stage
from net.presenter.offer import Choice, ScreenGesture
from net.presenter.presenter import Presenter
from net.presenter.trouble import why_refused
from rulz_qt.art import icon
from rulz_qt.game import sheets
from rulz_qt.game.parts import GameParts
from rulz_qt.i18n import language, say
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.stray_input import is_unread, mark_unread


class Evening(QObject):
    #: Something has come that needs an answer, and that the game does not wait for.
    asked = Signal()

    def __init__(
        self,
        parts: GameParts,
        presenter: Presenter,
        choose: Callable[[Choice], None],
        open_sheet: Callable[..., None],
    ) -> None:
        super().__init__(parts)
        self._parts, self._presenter = parts, presenter
        self._choose, self._open = choose, open_sheet
        self._chimed_for: object = None
        parts.pause_button.when_clicked(self._toggle_pause)
        parts.pause_cover.resume.when_clicked(self._toggle_pause)
        parts.request.chosen.connect(choose)

    @property
    def _client(self) -> Client:
        return self._presenter.client

    def chime_for_cheat(self) -> None:
        poll = self._presenter.seat.open_poll(self._presenter.display.update)
        if poll not in (None, self._chimed_for):
            sounds.play(Sound.YOUR_TURN)
        self._chimed_for = poll

    def hear(self, notice: Notice) -> None:
        """A no must outlast the next move, which wipes the status line."""
        if isinstance(notice, Refused) and notice.refusal is TableRefusal.SEAT_DECLINED:
            answer = sheets.menu(self._parts, why_refused(language(), notice.refusal), ())
            self._open(answer, asked_for=False)

    def follow(self) -> None:
        self._show_request()
        if not self._client.is_local:
            self._show_pause()
            self._show_audience_button()
            is_host = attendance.is_host(self._client)
            self._parts.show_part(self._parts.invite_button, is_host and self._parts.for_audience)

    def take(self, letter: str) -> bool:
        """P or I. False for any other key, and where it has nothing to do."""
        if letter == "P" and pause.pausing(self._presenter):
            if not is_unread(self._parts.pause_button):
                self._toggle_pause()
        elif letter == "I" and attendance.is_host(self._client):
            self._parts.invite_button.click()
        else:
            return False
        return True

    def menu_entries(self) -> list[sheets.Entry]:
        parts, entries = self._parts, list[sheets.Entry]()
        if choice := pause.pausing(self._presenter):
            glyph = "play" if pause.title(self._presenter) else "pause"
            entries.append((parts.pause_button.label, glyph, partial(self._choose, choice)))
        if choice := seat_changes.stepping_away(language(), self._client):
            entries.append((choice.label, choice.picture, partial(self._choose, choice)))
        if attendance.is_host(self._client):
            entries.append((parts.invite_button.label, "qr_code", parts.invite_button.click))
        if parts.for_audience and parts.chat.isHidden():
            entries.append((say("Chat (C)"), "chat", partial(parts.ask_for_chat, True)))
        return entries

    def _toggle_pause(self) -> None:
        if choice := pause.pausing(self._presenter):
            self._choose(choice)

    def _show_pause(self) -> None:
        parts, title, choice = self._parts, pause.title(self._presenter), pause.pausing(self._presenter)
        button, label = parts.pause_button, say("Resume (P)") if title else say("Pause (P)")
        if label != button.label:
            # Two people who pause at once must not undo each other, nor a press meant for the game resume it.
            for changed in (button, parts.controls.primary, parts.bench) if button.label else ():
                mark_unread(changed)
            button.icon_painter = icon("play" if title else "pause")
            button.set_label(label)
        parts.show_part(button, choice is not None)
        # A player has the gold button for this.
        parts.pause_cover.show_pause(title, choice.label if choice and parts.for_audience else "")
        parts.show_part(parts.pause_cover, bool(title))

    def _show_request(self) -> None:
        client, strip = self._client, self._parts.request
        consent = seat_changes.consent(language(), client)
        if consent is not None and consent != strip.prompt:
            sounds.play(Sound.BEAT)
            self.asked.emit()
        prompt = consent or seat_changes.handed_over(language(), client)
        strip.ask(prompt)
        self._parts.show_part(strip, prompt is not None)

    def _show_audience_button(self) -> None:
        button, choice = self._parts.audience_button, stage.button(self._presenter)
        self._parts.show_part(button, choice is not None)
        button.offer(choice, self._press_audience_button)

    def _press_audience_button(self, choice: Choice) -> None:
        if choice.request is ScreenGesture.SEE_RESULT:
            self._choose(choice)
        elif prompt := seat_changes.seat_offer(language(), self._client):
            self._open(sheets.prompt(self._parts, prompt, self._choose))
