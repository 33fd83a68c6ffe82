"""The bench's page for an audience: whose turn it is, a vote, or how it came out. And who is awaited."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.offer import Tone
from net.presenter.stage import Figure, Headline
from rulz_qt.art import icon, paint_die
from rulz_qt.art.drawing import centred, rounded, square_in
from rulz_qt.rule_table.chips import paint_picture
from rulz_qt.rule_table.status import tone_colour
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, draw_text, text_height, text_width

_PORTRAIT = 118
_DIE = 72
_TITLE, _QUESTION, _NOTE = 34, 24, 20
_VOTERS = 58


class HeadlinePage(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.headline = Headline("hourglass", "")

    def show_headline(self, headline: Headline) -> None:
        if headline != self.headline:
            self.headline = headline
            self.setAccessibleName(headline.title)
            self.setAccessibleDescription(
                " ".join((headline.note, *(each.label for each in headline.voters)))
            )
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        headline, side = self.headline, min(_PORTRAIT, rect.height(), rect.width() / 5)
        self._draw_portrait(painter, centred(QPointF(side / 2 + 2, rect.center().y()), side))
        words = rect.adjusted(side + 18, 0, -4, 0)
        if headline.face:
            die = centred(QPointF(words.right() - _DIE / 2 - 6, words.center().y()), _DIE)
            paint_die(painter, die, headline.face)
            words.setRight(die.left() - 10)
        ink = theme.colours.ink if headline.tone is Tone.PLAIN else tone_colour(headline.tone)
        if headline.voters:
            draw_text(painter, words.adjusted(0, 0, 0, -_VOTERS - 2), headline.title, _QUESTION, ink, HEAVY)
            self._draw_voters(painter, words.adjusted(0, words.height() - _VOTERS, 0, 0))
            return
        # The title keeps its place whether or not a note comes and goes under it.
        note = min(max(text_height(headline.note, words.width(), _NOTE, BOLD), 56), words.height() * 0.6)
        title = words.adjusted(0, 10, 0, -note)
        draw_text(painter, title, headline.title, _TITLE, ink, HEAVY)
        below = words.adjusted(0, words.height() - note - 4, 0, -4)
        draw_text(painter, below, headline.note, _NOTE, theme.colours.ink_soft, BOLD)

    def _draw_portrait(self, painter: QPainter, rect: QRectF) -> None:
        colours, tone = theme.colours, self.headline.tone
        wash = {Tone.GOOD: colours.good_wash, Tone.BAD: colours.bad_wash}.get(tone, colours.gold_wash)
        rounded(painter, rect, rect.width() / 2, wash)
        paint_picture(painter, square_in(rect, 0.8), self.headline.picture)
        if tone is not Tone.PLAIN:
            badge = centred(rect.bottomRight() - QPointF(18, 18), 40)
            rounded(painter, badge, 20, tone_colour(tone), colours.sheet, 2)
            icon("check" if tone is Tone.GOOD else "cross")(painter, square_in(badge, 0.62), colours.sheet)

    def _draw_voters(self, painter: QPainter, rect: QRectF) -> None:
        colours, voters, note = theme.colours, self.headline.voters, self.headline.note
        caption = min(text_width(note, 18, BOLD) + 8, rect.width() / 3)
        draw_text(
            painter, QRectF(rect.left(), rect.top(), caption, _VOTERS), note, 18, colours.ink_soft, BOLD
        )
        pitch = min(170, (rect.width() - caption) / len(voters))
        are_named = all(text_width(voter.label, 15, HEAVY) <= pitch - 59 for voter in voters)
        pitch = pitch if are_named else min(pitch, _VOTERS + 5)
        for index, voter in enumerate(voters):
            tile = QRectF(rect.left() + caption + index * pitch, rect.top(), pitch - 5, _VOTERS)
            rounded(painter, tile, 12, colours.gold_wash)
            if are_named:
                paint_picture(painter, QRectF(tile.left() + 5, tile.center().y() - 21, 42, 42), voter.picture)
                draw_text(painter, tile.adjusted(50, 0, -4, 0), voter.label, 18, colours.ink, HEAVY)
            else:
                paint_picture(painter, square_in(tile, 0.9), voter.picture)


class Awaited(Canvas):
    """Beside a page that has something else to show."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.figure: Figure | None = None
        self.hide()

    def show_figure(self, figure: Figure | None) -> None:
        if figure != self.figure:
            self.figure = figure
            self.setAccessibleName(figure.label if figure else "")
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.figure is not None:
            rounded(painter, rect, 11, theme.colours.gold_wash)
            side = min(70, rect.height() - 48)
            paint_picture(
                painter, centred(QPointF(rect.center().x(), 5 + side / 2), side), self.figure.picture
            )
            words = rect.adjusted(4, side + 5, -4, -2)
            draw_text(painter, words, self.figure.label, 18, theme.colours.ink, HEAVY, CENTRE)
