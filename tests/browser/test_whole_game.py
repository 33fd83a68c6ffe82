"""An evening: three phones and a desktop guest finish a game, and start another."""

from dataclasses import replace

from playwright.async_api import expect

from core import moves, sets
from core.state import State
from net.messages.requests import Rematch, Start
from tests.browser.rig import until
from tests.support.network import position
from tests.support.paths import ROOT

#: On the short board, these take Ada to each ladder. Everyone else rolls ones.
ADAS_ROLLS = (6, 1, 6, 4, 1)


async def test_three_phones_and_a_desktop_guest_finish_a_game_then_play_again(rig):
    short = replace(sets.load(ROOT / "resources" / "sets" / "short.json"), discreet=True)
    hands = position(4, hands=["", "red/3 gain_token/lose_token"]).hands
    state = replace(State.blank(short, 4), hands=hands)
    dice = [face for own in ADAS_ROLLS for face in (own, 1, 1, 1)][:-3]
    *phones, dan = await rig.at(state, dice, phones=3)
    ada, ben, cleo = phones

    async def others_play():
        for phone in (ben, cleo):
            await phone.choose("Roll")
            if phone is ben and not rig.rules:
                await ben.place("Red", "IF")
                await ben.place("Gain token", "THEN")
                await ben.tap("Lay the rule")
            await phone.tap("End my turn")
        for move in (moves.ROLL, moves.END):
            await until(lambda move=move: move in dan.latest.views[3].legal)
            await dan.play(move)

    for taps in (("Roll", "End"), ("Roll", "End"), ("Roll", "Climb", "End"), ("Roll", "End")):
        await ada.choose(*taps)
        await others_play()
    await ada.choose("Roll", "Climb")

    await ada.sees("You win")
    for phone in (ben, cleo):
        await phone.sees("Ada wins")
    await until(lambda: dan.latest.over)
    assert (dan.latest.view, rig.view.winner) == (rig.view, 0)
    assert (rig.rules, tuple(rig.view.tokens[1:])) == (["IF red THEN gain_token"], (1, 1, 1))

    first = rig.screen.latest.game
    dan.send(Rematch())
    for phone in phones:
        await phone.choose("Rematch")
    await ada.sees("Ada: 1 win")
    await until(lambda: rig.screen.lobby.can_start)
    rig.screen.send(Start())
    await until(lambda: rig.screen.latest and rig.screen.latest.game != first)
    for seat, phone in enumerate(phones):
        halves = phone.control("Your hand", "group").get_by_role("button")
        await expect(halves).to_have_count(2 * len(rig.hand(seat)))
