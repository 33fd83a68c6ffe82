"""The Chat tab of a game, which also has the log; and what has happened since the player's last turn."""

from functools import partial

from net.messages.notices import Chat
from net.presenter import recap
from net.presenter.log import Log, LogLine
from net.presenter.offer import Tone
from net.presenter.presenter import Presenter
from net.presenter.recap import Recap
from net.web.page import talk
from net.web.page.frame import status_line
from net.web.page.parts import Part, button, group, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps

#: The log's lines at first, and how many each Earlier adds.
_PAGE = 40
_MOST_LINES = 10 * _PAGE


class ChatTab:
    def __init__(self, presenter: Presenter, log: Log) -> None:
        self._presenter, self._log = presenter, log
        self.unread = 0
        #: How many of the log's lines are shown. With none, the tab shows the chat.
        self._lines = 0

    def hear(self, line: Chat) -> None:
        """A reaction is of the moment, and leaves nothing to catch up with."""
        if line.text and not talk.is_own(self._presenter.client, line):
            self.unread += 1

    def draw(self, taps: Taps) -> Part:
        presenter, say = self._presenter, self._presenter.language.say
        views = (
            button(
                label,
                taps.add(f"news {lines}", partial(self._show, lines)),
                look="option",
                pressed=bool(lines) == bool(self._lines),
            )
            for label, lines in ((say("Messages"), 0), (say("What happened"), _PAGE))
        )
        if not self._lines:
            self.unread = 0
        body = (
            self._happenings(taps) if self._lines else talk.chat(taps, presenter.client, presenter.language)
        )
        refusal = status_line(presenter.remark) if presenter.remark.tone is Tone.BAD else None
        return group("chat-tab", group("options even", *views), refusal, body)

    def latest(self) -> Part | None:
        """What was last said, if it is unread or a reaction of this turn."""
        client, language = self._presenter.client, self._presenter.language
        line = client.chat_log[-1] if client.chat_log else None
        if line is None or not (self.unread or any(entry is line for entry in self._log.turns[-1].entries)):
            return None
        return talk.bubble(client, language, line)

    def since_last_turn(self) -> Part | None:
        """Until the player rolls."""
        told = recap.of(self._presenter, self._log)
        return _recap(told, briefly=True) if told.leads else None

    def _show(self, lines: int) -> None:
        self._lines = lines

    def _happenings(self, taps: Taps) -> Part:
        say, told = self._presenter.language.say, self._log.last_lines(self._lines + 1)
        lines = [_line(each) for each in told[-self._lines :]]
        if len(told) > self._lines < _MOST_LINES:
            earlier = taps.add("earlier lines", partial(self._show, self._lines + _PAGE))
            lines.insert(0, button(say("Earlier"), earlier, look="option"))
        since = _recap(recap.of(self._presenter, self._log), briefly=False)
        return group("chat", talk.scroll(say("What happened"), [*lines, *([since] if since else [])]))


def _recap(told: Recap, *, briefly: bool) -> Part | None:
    lines = [
        group(
            "line to-you" if line.to_you else "line",
            pawn(line.pawn),
            text(line.wordings[:2][-1] if briefly else line.wordings[0]),
        )
        for line in told.lines
    ]
    return group("recap", text(told.title, "caption"), *lines) if lines else None


def _line(told: LogLine) -> Part:
    looks = (
        ("line", True),
        ("turn", told.line.heading),
        ("to-you", told.line.to_you),
        ("spoken", told.is_chat),
    )
    look = " ".join(name for name, holds in looks if holds)
    return group(look, None if told.pawn is None else pawn(told.pawn), text(told.line.text))
