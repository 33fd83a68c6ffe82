import asyncio
from itertools import pairwise

import pytest
from playwright.async_api import expect

from core import sets
from core.board import Board
from net.presenter.board_layout import SCENE, BoardLayout
from tests.browser.rig import PATIENCE
from tests.support.positions import position


async def test_the_board_is_whole_on_each_tab_that_has_it_and_a_touch_finds_its_square(rig):
    ada, _ = await rig.at(position(rules=["IF blue THEN draw"], moves=["roll", "end"], dice=[1]), phones=1)
    board, picture = rig.view.settings.board, ada.control("Board", "img")
    squares = picture.locator(".coloured, .bare")
    await expect(squares).to_have_count(board.finish)
    await ada.tap("Board")
    await ada.sees("Tap a square to read about it.")
    await expect(squares).to_have_count(board.finish)
    scale = (await picture.bounding_box())["width"] / SCENE.width
    x, y = BoardLayout(board).tiles[board.square("1:5")].centre
    await picture.tap(position={"x": x * scale, "y": y * scale})
    await ada.sees("Floor 1, square 5: blue (drop)")
    await ada.sees("Rule 1: ")


@pytest.mark.parametrize("size", [(360, 640), (360, 480)])
async def test_the_players_stand_clear_of_the_board_and_have_the_whole_width(rig, size):
    ada, _ = await rig.at(position(), phones=1, size=size)
    await ada.tap("Board")
    await ada.sees("Tap a square to read about it.")
    parts = (ada.control("Board", "img"), ada.page.locator(".square-reader"), ada.control("Players", "group"))
    boxes = [await part.bounding_box() for part in parts]
    assert [round(lower["y"] - upper["y"] - upper["height"]) for upper, lower in pairwise(boxes)] == [8, 8]
    assert boxes[-1]["width"] == 340


async def test_a_board_of_the_journey_has_its_own_drawings_and_its_squares_answer_a_touch(rig):
    board = sets.named("hive").board
    ada, _ = await rig.at(position(settings={"board": board}), phones=1)
    await ada.tap("Board")
    await ada.sees("Tap a square to read about it.")
    picture = ada.control("Board", "img")
    await expect(picture.locator("img[src*='boards/hive']")).to_have_count(3)
    scale = (await picture.bounding_box())["width"] / SCENE.width
    x, y = BoardLayout(board).tiles[board.square("3:5")].centre
    await picture.tap(position={"x": x * scale, "y": y * scale})
    await ada.sees("Floor 3, square 5")


#: Keeps, for each animation that a script starts, where it puts its element at each fiftieth of its time.
_WATCH_MOVES = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, ms) {
    const moving = animate.call(this, frames, ms);
    const board = this.parentElement.getBoundingClientRect();
    window.shares = Array.from({ length: 50 }, (_, step) => {
      moving.currentTime = (ms * step) / 50;
      const { x, y, width, height } = this.getBoundingClientRect();
      return [(x + width / 2 - board.x) / board.width, (y + height / 2 - board.y) / board.height];
    });
  };
}"""


async def test_a_pawn_climbs_round_the_finish_when_its_ladder_does(rig):
    board = Board((("start", "ladder:5", *["red"] * 10), ("ladder:finish", *["blue"] * 7)))
    ada, _ = await rig.at(position({"at": "1:1"}, settings={"board": board}), [1], phones=1)
    await ada.page.emulate_media(reduced_motion="no-preference")
    await ada.page.evaluate(_WATCH_MOVES)
    await ada.choose("Roll", "Climb")
    for _ in range(PATIENCE * 20):
        if shares := await ada.page.evaluate("() => window.shares"):
            break
        await asyncio.sleep(0.05)
    summit = BoardLayout(board).tiles[-1]
    points = [(x * SCENE.width, y * SCENE.height) for x, y in shares]
    assert min(y for _, y in points) < summit.y < summit.y + summit.height < max(y for _, y in points)
    assert [point for point in points if summit.nearest(point) == point] == []
