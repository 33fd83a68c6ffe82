"""Claims, accusations and verdicts, from phone to phone."""

import re

import pytest

from tests.browser.rig import until
from tests.support.network import position

QUACKING = ["IF action THEN gain_token"]


async def claim(phone, who):
    await phone.tap("Rules")
    await phone.tap(re.compile("^(Set it off|Someone did it!)$"))
    await phone.choose(who)


async def test_a_claim_is_put_to_the_others_and_a_tie_upholds_it(rig):
    ada, ben, cleo = await rig.at(position(3, QUACKING))
    await claim(ada, "I did it")
    await ada.sees("Waiting for the vote of: Ben")
    for phone, vote in ((ben, "No, not done"), (cleo, "Yes, done")):
        await phone.sees("Did Ada do it?")
        await phone.choose(vote)
    await until(lambda: tuple(rig.view.tokens) == (1, 0, 0))


async def test_the_accused_admits(rig):
    ada, ben = await rig.at(position(2, QUACKING))
    await claim(ada, "Ben did it")
    await ada.sees("Waiting for Ben to admit it or contest it.")
    await ben.sees("Ada says that you did it")
    await ben.choose("I admit it")
    await until(lambda: tuple(rig.view.tokens) == (0, 1))


async def test_the_accused_contests_and_a_spectator_decides(rig):
    ada, ben = await rig.at(position(2, QUACKING))
    watcher = await rig.phone()
    await watcher.sit(rig.invitation.url, "Zoé")
    await until(lambda: rig.screen.lobby.spectators)
    await claim(ada, "Ben did it")
    await ben.choose("I contest it")
    await ada.sees("The players disagree, so the spectators decide.")
    await watcher.choose("No, not done")
    await ben.sees("The spectators have voted. The Action does not count")
    assert (rig.screen.latest.ballot, tuple(rig.view.tokens)) == (None, (0, 0))


@pytest.mark.parametrize(("verdict", "square"), [("Yes, done", 2), ("No, not done", 1)])
async def test_a_dare_is_judged(rig, verdict, square):
    ada, ben = await rig.at(position(2, ["IF 2 THEN action ELSE 1<"]), [2])
    await ada.choose("Roll")
    await ada.sees("Your challenge")
    await ben.choose(verdict)
    await ada.tap("End my turn")
    await until(lambda: rig.view.active == 1)
    assert rig.view.squares[0] == square
