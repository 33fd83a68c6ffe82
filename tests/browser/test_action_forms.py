"""Writing each kind of Action, by touch."""

import re

from playwright.async_api import expect

from core import actions
from tests.browser.rig import until
from tests.support.positions import position

#: What an on-screen keyboard leaves of 360×640.
TYPING = {"width": 360, "height": 330}


async def lay(phone, half, column):
    await phone.tap(re.compile(f"^Card: {half},"))
    await phone.tap(f"Put {half} in {column}")


async def written(rig, phone):
    """The Actions of the rule, once it is laid."""
    await phone.tap("Lay the rule")
    await until(lambda: rig.view.rules)
    return [laid.action for laid in rig.view.rules[0].laid]


async def test_a_text_is_typed_above_the_keyboard_and_outlives_a_redraw_and_a_reload(rig):
    ada, ben = await rig.at(position({"hand": ["action/red", "action/blue"]}), phones=1)
    await lay(ada, "Action", "IF")
    whole, field = ada.page.viewport_size, ada.control("Your Action", "textbox")
    await field.tap()
    await ada.page.set_viewport_size(TYPING)
    await ada.page.keyboard.type("<b>ho")
    ben.client.chat("Hurry up")
    await expect(ada.page.locator(".badge").last).to_have_text("1")
    for part in (field, ada.control("Keep this Action")):
        await expect(part).to_be_in_viewport(ratio=1)
    await ada.page.keyboard.type("p</b>")
    await ada.page.set_viewport_size(whole)
    await expect(field).to_have_attribute("value", "<b>hop</b>")
    await ada.page.reload()
    await expect(field).to_have_value("<b>hop</b>")
    await field.press("Enter")
    await lay(ada, "Action", "THEN")
    await ada.write("Your Action", "something else")
    await ada.tap("Sing a chorus")
    await expect(field).to_have_value("Sing a chorus")
    await ada.tap("Keep this Action")
    assert await written(rig, ada) == [actions.free_text("<b>hop</b>"), actions.idea("sing")]


async def test_each_kind_that_the_table_judges(rig):
    ada, _ = await rig.at(position({"hand": ["action/red"] * 4}), phones=1)
    await lay(ada, "Action", "IF")
    await ada.tap("A word in the chat")
    await ada.write("The word to spot", "sorry")
    await ada.tap("Keep this Action")
    for column, taps in (
        ("THEN", ("A challenge", "Duel", "Hard")),
        ("UNLESS", ("A reaction", "Wow")),
        ("UNLESS", ("A slow roll", "Over 20 seconds")),
    ):
        await lay(ada, "Action", column)
        for name in (*taps, "Keep this Action"):
            await ada.tap(name)
    wanted = [actions.word("sorry"), actions.challenge("duel", 3), actions.reaction("gasp"), actions.slow(20)]
    assert await written(rig, ada) == wanted
