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
