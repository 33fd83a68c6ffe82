"""The five challenges, by touch. Each page's wall clock is the test's."""

from playwright.async_api import expect

from core import actions
from core.challenges import COLOURS, NEEDLE, SUM, Outcome
from net.messages.events import ChallengePlayed
from tests.browser.rig import until
from tests.support.actions import with_actions
from tests.support.positions import position

COLOUR_NAMES = ("Red", "Orange", "Yellow", "Green", "Blue", "Purple")
_START = 1_800_000_000


class Go:
    """Ada's, on a phone."""

    @classmethod
    async def at(cls, rig, name, difficulty=2, *, phones=1):
        go, state = cls(), position(rules=["IF roll THEN action ELSE 1<"], moves=["roll"], dice=[1])
        state.rules = with_actions(state.rules, [actions.challenge(name, difficulty)])
        go.rig, (go.phone, go.other) = rig, await rig.at(state, phones=phones)
        await until(lambda: rig.screen.latest.trial)
        go.task = rig.screen.latest.trial.task
        await go.begin(go.phone)
        return go

    @staticmethod
    async def begin(phone):
        await phone.page.clock.set_fixed_time(_START)
        await phone.tap("Ready!")
        await expect(phone.page.locator(".go:focus-within")).to_be_visible()
        await phone.page.clock.set_fixed_time(_START + 1)

    async def reach(self, ms):
        await self.phone.page.clock.set_fixed_time(_START + ms / 1000)

    async def played(self):
        await until(lambda: self.rig.screen.events(ChallengePlayed))
        return self.rig.screen.events(ChallengePlayed)[0]


async def test_the_needle_is_timed_by_the_phone_across_a_reload(rig):
    go = await Go.at(rig, "needle", 1)
    await go.phone.page.reload()
    await expect(go.phone.control("Stop!")).to_be_focused()
    # A busy browser takes a while to hand the page a touch, which the page allows for.
    await go.reach(NEEDLE.passes_ms(go.task, go.task.given[0]) + 150)
    await go.phone.tap("Stop!")
    assert (await go.played()).outcome is Outcome.WON


async def test_the_colours_are_hidden_before_the_pad_opens_and_a_reload_does_not_show_them_again(rig):
    go = await Go.at(rig, "colours", 1)
    phone, shown = go.phone, go.phone.page.locator(".box.full")
    await go.reach(COLOURS.showing_ms(go.task) - 1)
    await expect(shown).to_have_count(3)
    await phone.sees(", ".join(COLOUR_NAMES[index] for index in go.task.given))
    await expect(phone.control("Red")).to_be_disabled()
    await go.reach(COLOURS.showing_ms(go.task) + 1000)
    await phone.page.reload()
    await expect(phone.control("Red")).to_be_enabled()
    await expect(shown).to_have_count(0)
    for index in go.task.given:
        await phone.tap(COLOUR_NAMES[index])
    assert (await go.played()).outcome is Outcome.WON


async def test_a_sum_is_tapped_or_typed_and_can_be_corrected(rig):
    go = await Go.at(rig, "sum")
    await go.phone.tap("0")
    await go.phone.tap("Erase")
    first, *rest = str(SUM.result(go.task))
    await go.phone.tap(first)
    await go.phone.page.keyboard.type("".join(rest))
    assert (await go.played()).outcome is Outcome.WON


async def test_a_phone_that_sleeps_through_its_go_has_run_out_of_time(rig):
    go = await Go.at(rig, "sum")
    await go.reach(120_000)
    played = await go.played()
    assert (played.outcome, played.answer.ms) == (Outcome.LOST, 120_000)


async def test_a_called_face_can_be_taken_back(rig):
    go = await Go.at(rig, "die")
    for face in "14462":
        await go.phone.tap(face)
    assert (await go.played()).answer.values == (1, 6, 2)


async def test_two_phones_fight_a_duel(rig):
    go = await Go.at(rig, "duel", phones=2)
    await go.phone.tap("Paper")
    await go.phone.sees("Getting ready: Ben")
    await go.begin(go.other)
    await go.other.tap("Scissors")
    played = await go.played()
    assert (played.answer.values, played.against, played.outcome) == ((1,), 2, Outcome.LOST)
