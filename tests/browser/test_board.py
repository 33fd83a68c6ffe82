from itertools import pairwise

import pytest
from playwright.async_api import expect

from net.presenter.board_layout import SCENE, BoardLayout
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
