"""What the presenter decides by itself, with no window."""

import asyncio
import functools

from core import actions, moves, sets
from core.columns import Column
from net.messages.events import Noticed
from net.messages.requests import Play
from net.presenter import overview
from net.presenter.offer import Gesture, Prompt, Slots, Tone
from tests.support.actions import with_actions
from tests.support.positions import position
from tests.support.readers import let_the_table_answer, seat_readers


def in_a_loop(test):
    @functools.wraps(test)
    def run():
        asyncio.run(test())

    return run


def readers_at(*players, dice=(), with_these=(), **fields):
    state = position(*players, dice=[1], **fields)
    state.rules = with_actions(state.rules, with_these)
    return seat_readers(["en", "fr", "en"][: len(players)], 1, sets.standard(), state, dice)


async def press(reader, label):
    offer = reader.offer
    choices = offer.page.choices if isinstance(offer.page, Prompt) else (offer.primary, offer.secondary)
    reader.presenter.choose(next(each for each in choices if each and label in (each.label, each.short)))
    for _ in range(4):
        await let_the_table_answer()


def consequences(reader):
    return [(choice.label, choice.consequence) for choice in reader.offer.page.choices]


@in_a_loop
async def test_a_choice_holds_its_request_and_the_name_of_its_picture():
    ada, ben = readers_at({"hand": ["red/3"]}, {}, rules=["IF roll THEN 2<"], moves=["roll"])
    (choice,) = ada.offer.page.choices
    assert (choice.request, choice.picture) == (Play(0, moves.apply(0), 0), "chip/TWO/-1")
    assert ada.offer.preview == choice.events != ()
    assert (ada.offer.primary.label, ben.offer.primary.label) == ("Apply rule 1", "On attend Chaton…")
    assert overview.of(ben.presenter, ben.offer).waiting_for == (0,)


@in_a_loop
async def test_an_exchange_tells_its_first_step_however_often_it_repeats():
    players = {"tokens": 1}, {"tokens": 3}, {"tokens": 1}
    ada, ben, _ = readers_at(*players, rules=["IF roll THEN take_token x2"], moves=["roll", "apply 1"])
    assert consequences(ada) == [("Owl", "Tokens: 3 now, 2 after"), ("Fox", "Tokens: 1 now, 0 after")]
    await press(ada, "Owl")
    assert ben.offer.page.title == "Règle 1\u00a0: Chaton veut vous prendre un jeton."
    assert "2" in ben.offer.page.choices[0].consequence


@in_a_loop
async def test_the_primary_button_follows_the_pointer_until_the_question_changes():
    rules = ["IF roll THEN gain_token"] * 2 + ["IF gain_token THEN draw"] * 2
    ada, _ = readers_at({"hand": ["red/3"]}, {}, rules=rules, moves=["roll"])
    ada.presenter.point_at(ada.offer.page, 1)
    assert (ada.offer.selected, ada.offer.primary.label) == (1, "Apply rule 2")
    await press(ada, "Apply rule 2")
    assert (ada.offer.selected, ada.offer.primary.label) == (0, "Apply rule 3")


@in_a_loop
async def test_a_draft_comes_before_a_triggered_rule_and_after_a_question_of_ones_own():
    ada, _ = readers_at({"hand": ["red/3", "blue/1"]}, {}, rules=["IF roll THEN draw"], moves=["roll"])
    presenter = ada.presenter
    assert ada.offer.page.title == "Rule 1 is triggered."
    presenter.draft.lay(presenter.draft.pieces[0], Column.IF, 0)
    assert "".join(phrase.text for phrase in ada.offer.page.sentence).startswith("If a player stops on a red")
    assert (ada.offer.primary.decisive, ada.offer.secondary.request) == (False, Gesture.CLEAR_DRAFT)
    presenter.choose(ada.offer.primary)
    assert (ada.offer.status.tone, presenter.sent) == (Tone.BAD, None)
    assert [presenter.back_out(), presenter.back_out()] == [True, False]
    await press(ada, "Apply rule 1")
    presenter.draft.lay(presenter.draft.pieces[0], Column.IF, 0)
    presenter.give_up(moves.discard(presenter.draft.pieces[1].card))
    assert ada.offer.page.title == "Discard this card?"
    await press(ada, "Keep it")
    assert isinstance(ada.offer.page, Slots)


@in_a_loop
async def test_a_player_with_no_cheat_card_allows_without_being_asked():
    players = {"hand": ["red/3"]}, {"hand": ["blue/1"]}, {"hand": ["plus/cheat"]}
    ada, _, cleo = readers_at(*players, rules=["IF roll THEN gain_token all"], moves=["roll"])
    await press(ada, "Apply rule 1")
    assert [label for label, _ in consequences(cleo)] == ["Follow the rule", "Cheat rule 1"]
    assert cleo.presenter.view.tokens == (1, 1, 0)


@in_a_loop
async def test_the_clock_on_a_roll_stops_while_the_player_is_elsewhere():
    ada, _ = readers_at({}, {}, rules=["IF action THEN 1<"], with_these=[actions.slow(10)])
    presenter, heard = ada.presenter, []
    presenter.client.subscribe(lambda notice: heard.extend(map(type, notice.events)))
    presenter.roll_clock.restart()

    async def at(ms, *, paused=False):
        presenter.roll_clock.clock = lambda: ms
        due = presenter.keep_time(paused=paused)
        await let_the_table_answer()
        return due

    assert [await at(0), await at(4000, paused=True), await at(60_000)] == [10_001, None, 6001]
    assert (await at(66_000), Noticed in heard) == (1, False)
    assert (await at(66_001), Noticed in heard) == (None, True)
