"""What people type is shown as they typed it, wherever it turns up."""

from tests.browser.rig import until
from tests.support.network import position

NAME = "<img src=x onerror=alert(1)>"
GUEST = '"><s>W</s>' + "W" * 30
LINE = "<script>alert(2)</script>&amp;<s>{name}"
ACTION = "</p><s onclick=alert(3)>quack"


async def is_plain(phone, *texts):
    for text in texts:
        await phone.sees(text)
    return await phone.page.locator("body :is(s, script, [onerror], [onclick])").count() == 0


async def test_in_names_chat_and_actions(rig):
    await rig.open()
    ada, ben = await rig.seat(NAME), await rig.seat("Ben")
    await rig.guest(GUEST)
    assert await is_plain(ben, NAME, GUEST)

    await rig.start(position(3, hands=["action/red gain_token/lose_token"]))
    await ada.tap("Chat")
    await ada.write("Write a message", LINE)
    await ada.tap("Send")
    await ben.tap("Chat")
    assert await is_plain(ben, NAME, LINE)

    await ada.tap("Play")
    await ada.choose("Card: Action,", "Put Action in IF")
    await ada.write("Your Action", ACTION)
    await ada.tap("Keep this Action")
    await ada.place("Gain token", "THEN")
    assert await is_plain(ada, ACTION)
    await ada.tap("Lay the rule")
    await until(lambda: rig.rules)

    await ben.tap("Board")
    assert await is_plain(ben, NAME)
    await ben.tap("Rules")
    assert await is_plain(ben, ACTION)
    await ben.tap("Someone did it!")
    assert await is_plain(ben, NAME, GUEST, ACTION)
    await ben.choose("I did it")
    assert await is_plain(ada, "Did Ben do it?", ACTION)
