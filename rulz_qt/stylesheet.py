"""Dresses Qt's stock widgets from the theme, whatever the system's own palette."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

import resources
from rulz_qt.theme import font_family, theme

#: For `QApplication`. The rules below are written over Fusion, and `setStyle` is slow to load.
ARGUMENTS = ("-style", "Fusion")


def install() -> None:
    """Style the application now, and again whenever the theme changes."""
    theme.changed.connect(apply)
    apply()


def apply() -> None:
    app = QApplication.instance()
    if isinstance(app, QApplication):
        app.setPalette(_palette())
        app.setFont(theme.widget_font(15))
        app.setStyleSheet(_rules())


def _palette() -> QPalette:
    colours, role = theme.colours, QPalette.ColorRole
    palette = QPalette(QColor(colours.paper_shade), QColor(colours.paper))
    for roles, colour in {
        (role.WindowText, role.Text, role.ButtonText, role.HighlightedText): colours.ink,
        (role.Base,): colours.sheet,
        (role.AlternateBase,): colours.paper,
        (role.PlaceholderText,): colours.ink_soft,
        (role.Highlight, role.Accent): colours.gold,
        (role.Link, role.LinkVisited): colours.ink_focus,
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(QPalette.ColorGroup.Disabled, role.ButtonText, QColor(colours.outline))
    return palette


def _rules() -> str:
    c, px = theme.colours, theme.px
    font = f'font-family: "{font_family()}"; font-weight: 600; font-size: {px(15 * theme.text_scale)}px'
    arrow = resources.path("art", "glyphs", "down.svg").as_posix()
    return f"""
    QLineEdit, QComboBox, QPlainTextEdit {{
        {font}; color: {c.ink}; background: {c.sheet};
        border: {px(2)}px solid {c.paper_line}; border-radius: {px(10)}px; padding: {px(6)}px {px(9)}px;
        selection-color: {c.ink}; selection-background-color: {c.gold}; placeholder-text-color: {c.ink_soft};
    }}
    QLineEdit:focus, QComboBox:focus, QPlainTextEdit:focus {{ border-color: {c.ink_focus}; }}
    QLineEdit:disabled, QComboBox:disabled {{ color: {c.ink_soft}; background: {c.paper_shade}; }}
    QComboBox::drop-down {{ border: none; width: {px(30)}px; }}
    QComboBox::down-arrow {{ image: url("{arrow}"); width: {px(18)}px; height: {px(18)}px; }}
    QComboBox QAbstractItemView {{
        {font}; color: {c.ink}; background: {c.sheet};
        selection-color: {c.ink}; selection-background-color: {c.gold};
    }}

    QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none; }}
    QScrollBar {{ background: transparent; border: none; }}
    QScrollBar:vertical {{ width: {px(12)}px; }}
    QScrollBar:horizontal {{ height: {px(12)}px; }}
    QScrollBar::handle {{ background: {c.outline}; border-radius: {px(3)}px; margin: {px(2)}px; }}
    QScrollBar::handle:vertical {{ min-height: {px(32)}px; }}
    QScrollBar::handle:horizontal {{ min-width: {px(32)}px; }}
    QScrollBar::handle:hover, QScrollBar::handle:pressed {{ background: {c.gold_deep}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

    QSlider {{ min-height: {px(28)}px; }}
    QSlider::groove:horizontal {{
        height: {2 * px(4)}px; border-radius: {px(4)}px; background: {c.paper_line};
    }}
    QSlider::sub-page:horizontal {{ border-radius: {px(4)}px; background: {c.good}; }}
    QSlider::handle:horizontal {{
        width: {2 * px(9)}px; margin: -{px(9) + px(3) - px(4)}px 0; border-radius: {px(9) + px(3) - 1}px;
        background: {c.gold}; border: {px(3)}px solid {c.gold_deep};
    }}
    QSlider::handle:horizontal:focus {{ border-color: {c.ink_focus}; }}

    QToolTip {{
        {font}; color: {c.ink}; background: {c.paper}; border: 1px solid {c.outline}; padding: {px(5)}px;
    }}
    QMenu {{
        {font}; color: {c.ink}; background: {c.paper}; border: 1px solid {c.outline}; padding: {px(4)}px;
    }}
    QMenu::item {{ padding: {px(6)}px {px(18)}px; border-radius: {px(6)}px; }}
    QMenu::item:selected {{ background: {c.gold}; }}
    QMenu::item:disabled {{ color: {c.outline}; }}
    QMenu::separator {{ height: 1px; background: {c.paper_line}; margin: {px(4)}px; }}
    """
