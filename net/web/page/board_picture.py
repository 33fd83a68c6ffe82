"""The board as `board.js` draws it, in whole units of the presenter's scene."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, starmap

from core.board import Board
from core.cards import COLOURS
from core.events import Climbed, Walked
from core.words.language import Language, marked
from net.presenter.board_floors import floors_svg
from net.presenter.board_layout import BoardLayout, kept_in_scene
from net.presenter.board_preview import Preview, route
from net.presenter.board_shapes import Box, Point
from net.presenter.rolls import Roll
from net.presenter.threats import WinMark
from net.web.page.parts import Part, glyph, group, text
from net.web.page.pictures import die, half, pawn

_DIE = 27

#: A look, a box, what is in it, and a name that stays the same as it moves.
Piece = tuple[str, list[int], Part | None, str]

layout_of = lru_cache(maxsize=4)(BoardLayout)


@lru_cache(maxsize=8)
def ground(board: Board, language: Language) -> Part:
    """All that does not move."""
    layout = layout_of(board)
    look, tiles = layout.look, layout.tiles
    colours = [-1 if colour is None else COLOURS.index(colour) for colour in board.colours]
    return {
        "name": f"{hash(board)} {language.code}",
        "art": [look.land, look.scenery, look.emblem],
        "tiers": floors_svg(layout),
        "tile": look.tile.name.lower(),
        "sizes": [_whole(tiles[ring.start][2:]) for ring in board.rings],
        "floors": [[[*_whole(tiles[at].centre), colours[at]] for at in ring] for ring in board.rings],
        "colours": [half(colour) for colour in COLOURS],
        "arrows": look.material.arrows,
        "ladders": [[round(layout.ladder_width(at)), _line(layout.ladder(at))] for at in board.ladders],
        "emblem": _whole(layout.emblem()),
        "start": [board.start, language.say(marked("Start", "square"))],
        "finish": language.say("Finish"),
    }


def links(layout: BoardLayout, preview: Preview) -> list[list[list[int]]]:
    return [_line(layout.way(*link)) for link in sorted(preview.links)]


def detours(board: Board, events: Iterable[object]) -> dict[str, list[list[int]]]:
    """By its name as a piece: the whole way of each pawn that has just climbed a bent ladder."""
    layout, steps = layout_of(board), defaultdict[int, list[list[Point]]](list)
    for event in events:
        if isinstance(event, Walked):
            steps[event.seat] += starmap(layout.way, pairwise(route(board, event.start, event.steps)))
        elif isinstance(event, Climbed):
            steps[event.seat].append(layout.way(event.start, event.end))
    return {
        f"piece {seat}": _line(point for way in ways for point in way[1:])
        for seat, ways in steps.items()
        if any(len(way) > 2 for way in ways)
    }


def pawns(
    layout: BoardLayout,
    squares: Sequence[int],
    animals: Sequence[int],
    active: int,
    marks: Mapping[int, WinMark],
) -> Iterator[Piece]:
    """With the colours that they hide."""
    for seat, box in _stands(layout, dict(enumerate(squares))):
        crown = group("crown", glyph("crown")) if seat in marks else None
        yield _piece(
            "piece active" if seat == active else "piece",
            box,
            group("standing", pawn(animals[seat]), crown),
            seat,
        )
    for square in sorted(set(squares) - {layout.board.finish}):
        if (colour := layout.board.colours[square]) is not None:
            yield _piece("colour", layout.colour_chip(square), half(colour), square)


def foreseen(layout: BoardLayout, preview: Preview, animals: Sequence[int]) -> Iterator[Piece]:
    for seat, box in _stands(layout, preview.ends):
        yield _piece("ghost", box, pawn(animals[seat]), seat)
    for square, stop in preview.stops.items():
        yield from marked_square(layout, square, "stop", stop.label)


def marked_square(layout: BoardLayout, square: int, look: str, label: str = "") -> Iterator[Piece]:
    yield _piece(f"ring {look}", layout.tiles[square], text(label, "steps") if label else None, square)


def dice(layout: BoardLayout, rolls: Sequence[Roll]) -> Iterator[Piece]:
    """Each on the square where its roll ends, or is last known; two to a line."""
    for roll in rolls:
        here, tile = [each for each in rolls if each.square == roll.square], layout.tiles[roll.square]
        line, at = divmod(here.index(roll), 2)
        centre = (
            tile.x + tile.width - 9 - (min(2, len(here) - 2 * line) - 1 - at) * _DIE,
            tile.y + tile.height - 9 - line * _DIE,
        )
        box = kept_in_scene(Box.around(centre, _DIE, _DIE))
        yield _piece(f"roll {roll.tone.name.lower()}", box, die(roll.face), roll.face)


def _stands(layout: BoardLayout, squares: Mapping[int, int]) -> Iterator[tuple[int, Box]]:
    for seat, square in squares.items():
        crowd = [other for other, at in squares.items() if at == square]
        yield seat, layout.stand(square, crowd.index(seat), len(crowd))


def _piece(look: str, box: Box, content: Part | None, number: int) -> Piece:
    return look, _whole(box), content, f"{look.removesuffix(' active')} {number}"


def _line(points: Iterable[Point]) -> list[list[int]]:
    return [_whole(point) for point in points]


def _whole(numbers: Iterable[float]) -> list[int]:
    return [round(each) for each in numbers]
