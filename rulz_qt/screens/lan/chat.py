"""Talking in the lobby."""

from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from net.client import Client
from net.messages.notices import MAX_CHAT, Chat
from net.presenter.roster import speaker
from rulz_qt.i18n import language, say
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.layout import Paper, column, row, scroll_by_touch
from rulz_qt.widgets.screen import icon_button

_LINES_KEPT = 200


class ChatPanel(Paper):
    def __init__(self, client: Client) -> None:
        lines = QPlainTextEdit()
        lines.setAccessibleName(say("Chat"))
        lines.setPlaceholderText(say("Say hello while you wait."))
        lines.setReadOnly(True)
        lines.setTabChangesFocus(True)
        lines.setMaximumBlockCount(_LINES_KEPT)
        lines.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scroll_by_touch(lines)
        prompt = say("Write a message")
        entry = text_field(prompt, "", MAX_CHAT, prompt)
        entry_line = row((entry, 1), gap=8)
        super().__init__(column((lines, 1), entry_line, gap=6, margin=(10, 12)))
        self._client, self._lines, self.entry = client, lines, entry
        entry_line.add(icon_button(say("Send"), "send", self._send))
        entry.returnPressed.connect(self._send)
        for said in client.chat_log:
            self.add(said)

    def add(self, said: Chat) -> None:
        line = say("{name}: {message}", name=speaker(language(), said), message=said.text)
        self._lines.appendPlainText(line)
        announce(self, line)

    def _send(self) -> None:
        if self._client.connected:
            self._client.chat(self.entry.text())
            self.entry.clear()
