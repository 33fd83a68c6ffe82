"""A message that is being typed when its screen gives way to another."""

from typing import NamedTuple, Self

from PySide6.QtWidgets import QApplication, QLineEdit


class Unsent(NamedTuple):
    text: str
    cursor: int
    has_keyboard: bool

    @classmethod
    def taken_from(cls, field: QLineEdit) -> Self:
        QApplication.inputMethod().commit()
        return cls(field.text(), field.cursorPosition(), field.window().focusWidget() is field)

    def put_in(self, field: QLineEdit) -> None:
        field.setText(self.text)
        if self.has_keyboard:
            field.setFocus()
        field.setCursorPosition(self.cursor)
