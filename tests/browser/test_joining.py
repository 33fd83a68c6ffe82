"""From the address on the shared screen to a seat."""

from net.messages.players import Player
from net.messages.requests import AddPlayer, GiveSeat
from tests.browser.rig import until
from tests.support.network import position


async def test_a_typed_address_asks_for_the_code(rig):
    await rig.open()
    phone, code = await rig.phone(), rig.invitation.code
    await phone.open(f"http://{rig.invitation.address}")
    await phone.write("Code", code[:-1])
    await phone.tap("Join")
    await phone.sees("That is not the code.")
    await phone.write("Code", f"{code[:3]} {code[3:]}")
    await phone.tap("Join")
    await phone.write("Your name", "Zoé")
    await phone.tap("Sit down")
    await phone.sees("Wait for somebody to join.")
    assert [player.name for player in rig.screen.lobby.players] == ["Zoé"]


async def test_a_scan_asks_for_no_code_and_leaves_no_invitation_in_the_address(rig):
    await rig.open()
    phone = await rig.seat("Ada")
    assert phone.page.url == f"http://{rig.invitation.address}/"
    assert not await phone.page.evaluate("isSecureContext")


async def test_the_page_speaks_its_browsers_language_until_it_is_switched(rig):
    await rig.open()
    phone = await rig.phone(locale="fr-CA")
    await phone.open(rig.invitation.url)
    await phone.control("Votre nom", "textbox").wait_for()
    await phone.tap("English")
    await phone.control("Your name", "textbox").wait_for()
    await phone.page.reload()
    await phone.control("Your name", "textbox").wait_for()
    assert await phone.page.locator("html").get_attribute("lang") == "en"


async def test_a_latecomer_takes_a_bots_seat_once_the_host_agrees(rig):
    await rig.open(2)
    await rig.guest("Ada")
    rig.screen.send(AddPlayer(Player("", 1, "greedy")))
    await until(lambda: len(rig.screen.lobby.players) == 2)
    await rig.start(position(hands=["", "red/3"]))
    phone = await rig.phone()
    await phone.sit(rig.invitation.url, "Zoé")
    await phone.choose("Take over from")
    await until(lambda: [each.wants for each in rig.screen.lobby.spectators] == [1])
    rig.screen.send(GiveSeat(1, rig.screen.lobby.spectators[0].id))
    await phone.choose("Card: Red")
    assert (rig.screen.latest.players[1].name, rig.screen.latest.players[1].bot) == ("Zoé", None)
