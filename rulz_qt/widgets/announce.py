"""What a screen reader is told: of things that happen away from the keyboard's focus, and of roles."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_ROLE = "accessible_role"
#: Orca asks for a notification's text only when its turn comes.
_KEPT_MS = 30_000


def announce(source: QWidget, *sentences: str, replacing: bool = False) -> None:
    """`replacing` drops what this source has announced on the way there, during the same gesture."""
    if QAccessible.isActive() and any(sentences):
        window = source.window()
        unsaid = (each for each in window.findChildren(_Announcement) if not each.accessibleName())
        announcement = next(unsaid, None) or _Announcement(window)
        kept = [part for part in announcement.parts if not (replacing and part[0] is source)]
        announcement.parts = kept + [(source, sentence) for sentence in sentences if sentence]


class _Announcement(QWidget):
    """All that is announced in one pass of the event loop."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        give_role(self, QAccessible.Role.Notification)
        self.parts: list[tuple[QWidget, str]] = []
        self.resize(0, 0)
        self.hide()
        QTimer.singleShot(0, self, self._speak)
        QTimer.singleShot(_KEPT_MS, self, self.deleteLater)

    def _speak(self) -> None:
        text = " ".join(each if each[-1] in ".!?…" else f"{each}." for _, each in self.parts)
        self.setAccessibleName(text)
        if sys.platform == "linux":
            self.show()  # Orca 43 ignores announcements, but reads a notification that appears.
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.window(), text))


def give_role(widget: QWidget, role: QAccessible.Role) -> None:
    """Before it is first shown or named."""
    widget.setProperty(_ROLE, role.value)


def _interface_of(_class_name: str, target: QObject) -> QAccessibleWidget | None:
    role = target.property(_ROLE)
    if role is None or not isinstance(target, QWidget):
        return None
    return QAccessibleWidget(target, QAccessible.Role(role))


QAccessible.installFactory(_interface_of)
