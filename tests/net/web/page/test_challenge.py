import asyncio

import pytest

from core import actions
from core.challenges import CHALLENGES, COLOURS, NEEDLE, SUM, Outcome
from net.messages.events import ChallengePlayed
from net.messages.requests import Pause
from net.web.page.challenge import SILENCE_SECONDS
from tests.support.network import Seen
from tests.support.phone_games import phone_games
from tests.support.readers import let_the_table_answer


class Go:
    @classmethod
    async def at(cls, name):
        go, rules = cls(), ["IF roll THEN action"]
        dare, moves = actions.challenge(name, 2), ["roll", "apply 1"]
        go.ada, go.ben = phone_games({}, {}, rules=rules, with_these=[dare], moves=moves)
        go.task, go.seen = go.ada.client.latest.trial.task, Seen(go.ben.client)
        await go.ada.tap("Ready!")
        (go.pad,) = go.ada.parts("go")
        return go

    async def enter(self, entered, ms):
        await self.ada.send(self.pad["tap"], {"entered": list(entered), "ms": ms})

    @property
    def outcomes(self):
        return [event.outcome for event in self.seen.events(ChallengePlayed)]


@pytest.mark.parametrize("name", CHALLENGES)
async def test_any_go_is_shown_to_the_others_and_then_makes_way(name):
    go = await Go.at(name)
    keys = [value for _, value, *_ in go.pad["keys"]] or [0]
    await go.enter(keys[: go.pad["length"]], go.pad["opens"] + 500)
    if name == "duel":
        await go.ben.tap("Ready!")
        await go.ben.send(go.ben.parts("go")[0]["tap"], {"entered": [2], "ms": 500})
    verdicts = {"Challenge won!", "Challenge lost!", "You lose the duel."}
    assert len(go.outcomes) == 1
    assert verdicts.isdisjoint(go.ben.texts)
    await asyncio.sleep(2)
    assert verdicts.intersection(go.ben.texts)
    await asyncio.sleep(1)
    assert verdicts.isdisjoint(go.ben.texts)
    assert "End my turn" in go.ada.buttons


@pytest.mark.parametrize(("late", "outcome"), [(0, Outcome.WON), (200, Outcome.LOST)])
async def test_only_the_phones_clock_counts(late, outcome):
    go = await Go.at("needle")
    await asyncio.sleep(12)
    await go.enter([0], NEEDLE.passes_ms(go.task, go.task.given[0]) + late)
    assert go.outcomes == [outcome]


async def test_a_page_that_never_answers_holds_nobody_up():
    go = await Go.at("sum")
    await asyncio.sleep(SUM.limit_ms(go.task) / 1000 + SILENCE_SECONDS - 1)
    assert go.ada.parts("go") == [go.pad]
    await asyncio.sleep(2)
    assert go.outcomes == [Outcome.LOST]


async def test_a_go_starts_afresh_after_a_pause():
    go = await Go.at("sum")
    for paused in (True, False):
        go.ben.client.send(Pause(paused))
        await let_the_table_answer(20)
        await asyncio.sleep(60 * paused)
    await go.ada.tap("Ready!")
    assert go.ada.parts("go")[0]["name"] != go.pad["name"]
    assert go.outcomes == []


async def test_colours_count_only_once_hidden_and_the_first_mistake_ends_the_go():
    go = await Go.at("colours")
    given, hidden = go.task.given, COLOURS.showing_ms(go.task)
    await go.enter(given, hidden - 1)
    for _ in range(2):
        await go.enter(given[:1], hidden)
    assert (go.outcomes, go.ada.parts("go")[0]["entered"]) == ([], [given[0]])
    await go.enter([given[0], (given[1] + 1) % 6], hidden)
    assert go.outcomes == [Outcome.LOST]


@pytest.mark.parametrize(
    "value",
    [
        None,
        {"entered": [1]},
        {"entered": [1], "ms": -1},
        {"entered": [1], "ms": 1.5},
        {"entered": [7], "ms": 1},
        {"entered": [True], "ms": 1},
        {"entered": [[1]], "ms": 1},
        {"entered": [1] * 9, "ms": 1},
    ],
)
async def test_malformed_presses_are_refused_and_the_go_goes_on(value):
    go = await Go.at("die")
    with pytest.raises(ValueError, match="a go takes"):
        await go.ada.send(go.pad["tap"], value)
    assert go.ada.parts("go") == [go.pad]
