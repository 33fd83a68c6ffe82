"""The Board tab: the board, the square that is being read about, and the players."""

from collections.abc import Callable
from functools import partial

from net.presenter import overview
from net.presenter.board_layout import SCENE
from net.presenter.board_preview import Preview
from net.presenter.foresight import SquareRules
from net.presenter.offer import Offer
from net.presenter.presenter import Presenter
from net.presenter.square_words import describe
from net.web.page import board_picture as picture
from net.web.page.advice import Advice, details
from net.web.page.outlook import Outlook
from net.web.page.parts import Part, button, glyph, group, image, text
from net.web.page.pictures import pawn
from net.web.page.taps import Taps


class BoardTab:
    def __init__(
        self, presenter: Presenter, outlook: Outlook, advice: Advice, show: Callable[[str], None]
    ) -> None:
        self._presenter, self._outlook, self._advice, self._show = presenter, outlook, advice, show
        self._board = presenter.display.update.view.settings.board
        self._layout = picture.layout_of(self._board)
        #: The square that is being read about.
        self._square: int | None = None

    def draw(self, taps: Taps, offer: Offer) -> Part:
        say, seats = self._presenter.language.say, range(len(self._presenter.display.roster.names))
        beside = group(
            "beside-board",
            self._reading(taps),
            group("standings", *(self._player(taps, seat) for seat in seats), label=say("Players")),
            *self._advice.threats(in_full=True),
            self._advice.dice(taps),
            self._advice.odds(taps),
        )
        return group("board-tab", self.picture(taps, offer, self._square), beside)

    def picture(self, taps: Taps, offer: Offer, chosen: int | None = None) -> Part:
        display, layout, foresight = self._presenter.display, self._layout, self._outlook.current()
        view, animals, rolls = display.update.view, display.roster.pawns, foresight.rolls.value
        roll, forecast = self._advice.pointed_roll(), self._advice.pointed_forecast()
        preview = Preview.of(self._board, roll.events if roll else offer.preview)
        pieces = [
            *picture.pawns(layout, view.squares, animals, view.active, foresight.win_marks.value),
            *picture.foreseen(layout, preview, animals),
            *picture.dice(layout, (roll,) if roll else rolls.dice if rolls else ()),
        ]
        for square, faces in forecast.marks.items() if forecast else ():
            pieces += picture.marked_square(layout, square, "odds", faces)
        if chosen is not None:
            pieces += picture.marked_square(layout, chosen, "chosen")
        return {
            "kind": "board",
            "label": self._presenter.language.say("Board"),
            "scene": SCENE.width,
            "ground": picture.ground(self._board, self._presenter.language),
            "links": picture.links(layout, preview),
            "detours": picture.detours(self._board, display.update.events),
            "pieces": pieces,
            "tap": taps.add_value("square", self._touch),
        }

    def _reading(self, taps: Taps) -> Part:
        """Squares are too small to be buttons: these two reach each of them, by keyboard too."""
        say, square = self._presenter.language.say, self._square
        words = say("Tap a square to read about it.") if square is None else self._words(square)
        previous, following = (
            button(
                "",
                taps.add(f"square {side}", partial(self._step, by)),
                glyph(side),
                look="step-square",
                name=name,
            )
            for side, by, name in (("left", -1, say("Previous square")), ("right", 1, say("Next square")))
        )
        return group("square-reader", previous, {"kind": "spoken", "part": details(words)}, following)

    def _words(self, square: int) -> str:
        display, foresight = self._presenter.display, self._outlook.current()
        here = [
            display.roster.names[seat] for seat, at in enumerate(display.update.view.squares) if at == square
        ]
        rolls = foresight.rolls.value
        notes = [roll.name for roll in rolls.dice if roll.square == square] if rolls else []
        rules = foresight.squares.value.get(square, SquareRules()).text
        return describe(self._presenter.language, self._board, square, here, rules, *notes)

    def _player(self, taps: Taps, seat: int) -> Part:
        language, standing = self._presenter.language, overview.standing(self._presenter, seat)
        square = self._presenter.display.update.view.squares[seat]
        mark = self._outlook.current().win_marks.value.get(seat)
        counts = group(
            "counts",
            image("token"),
            text(str(standing.tokens)),
            image("halves/card"),
            text(str(standing.cards)),
            glyph("bot") if standing.stand_in else None if standing.connected else glyph("offline"),
        )
        facts = (
            standing.describe(language),
            describe(language, self._board, square, ()),
            mark and mark.label,
        )
        return button(
            "",
            taps.add(f"player {seat}", partial(self._read, square)),
            pawn(standing.pawn),
            group("gist", text(standing.name, "name"), counts, mark and text(mark.short_label, "can-win")),
            look="active" if standing.active else "",
            name=". ".join(fact for fact in facts if fact),
        )

    def _touch(self, value: object) -> None:
        match value:
            case [int(x), int(y)] if 0 <= x <= SCENE.width and 0 <= y <= SCENE.height:
                self._read(self._layout.square_at((x, y)))
            case _:
                raise ValueError("a point on the board is two whole numbers within it")

    def _step(self, by: int) -> None:
        display, square = self._presenter.display, self._square
        if square is None:
            square = display.update.view.squares[display.roster.you or 0]
        self._read((square + by) % len(self._layout.tiles))

    def _read(self, square: int) -> None:
        self._square = square
        self._show("board")
