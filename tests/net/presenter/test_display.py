from core import events
from net.presenter.offer import ScreenGesture
from tests.support import network
from tests.support.readers import Lan, Reader, in_a_loop, press


@in_a_loop
async def test_the_spotlight_lights_each_card_of_a_rule_in_turn():
    rules = ["IF 6 THEN draw", "IF roll THEN gain_token x2 1>"]
    ada, ben = Lan({"hand": ["red/3"]}, {}, rules=rules, moves=["roll"]).readers
    await press(ada, "Apply rule 2")
    display, seen = ben.presenter.display, []
    for event in display.update.events:
        display.follow(event)
        if isinstance(event, events.RuleApplied | events.CardResolving | events.RuleEnded):
            seen.append((display.lit_row, display.spotlight.lit))
    assert seen == [(1, {0}), (1, {1, 2}), (1, {3}), (None, set())]
    assert (ben.offer.page.title, ada.presenter.display.spotlight.title) == (
        "Rule 2 applies to Ada",
        "Rule 2 applies to you",
    )
    await press(ada, "End my turn")
    assert display.spotlight is None


@in_a_loop
async def test_the_opening_roll_is_shown_round_by_round():
    opening = events.OpeningRolled(rounds=(((0, 4), (1, 4)), ((0, 2), (1, 5))), first=1)
    ada, ben = (reader.presenter.display for reader in Lan({}, {}).readers)
    ada.show_opening(opening, 0)
    assert ada.spotlight.title == "Who starts? A tie: those players roll again."
    ada.show_opening(opening, 1)
    ben.show_opening(opening, 1)
    assert (ada.spotlight.title, ben.spotlight.title) == (
        "Highest roll starts: Ben",
        "Highest roll starts: you!",
    )
    assert ada.spotlight.dice == ((0, 2, False), (1, 5, True))


@in_a_loop
async def test_the_marks_move_up_with_the_rules_when_the_oldest_leaves():
    ada, _ = Lan({}, {}, rules=["IF 6 THEN draw"] * 3).readers
    display, position = ada.presenter.display, ada.presenter.display.position
    position.spent, position.cheated = 0b110, [0b100, 0b001]
    display.follow(events.RuleRemoved(position.rules[0], lapsed=False))
    assert (len(position.rules), position.spent, position.cheated) == (2, 0b11, [0b10, 0])
    assert display.spotlight.title == "The oldest rule leaves the table"


async def test_a_bots_turn_shows_its_die_unless_a_new_rule_is_there_to_be_read():
    state = network.position(3, rules=["IF 6 THEN draw"])
    game = network.solo([*network.people(1), network.bot(1), network.bot(2)], state)
    display = Reader(game.client, "en").presenter.display
    display.follow(events.TurnStarted(1, 1))
    display.follow(events.Rolled(1, 4))
    assert (display.spotlight.title, display.spotlight.dice) == ("Bot Owl is playing.", ((1, 4, False),))
    display.follow(events.RuleCreated(1, 1, state.rules[0]))
    display.follow(events.TurnStarted(2, 1))
    assert display.spotlight.title == "Bot Owl invents rule 2"
    display.follow(events.TurnStarted(0, 2))
    assert display.spotlight is None


async def test_among_bots_alone_a_skip_goes_to_the_next_round():
    game = network.solo([network.bot(0), network.bot(1)], network.position(), showing=False)
    presenter, skipped = Reader(game.client, "en").presenter, set()
    game.subscribe(lambda update: skipped.add((update.view.round, presenter.display.skipping)))
    presenter.skip_ahead()
    await network.until(lambda: game.latest.view.round > 2)
    assert {number for number, skipping in skipped if skipping} == {1}


@in_a_loop
async def test_nobody_skips_ahead_of_the_other_people_at_a_lan_table():
    for reader in Lan({}, {}, {}, moves=["roll", "end"]).readers:
        reader.presenter.skip_ahead()
        assert not reader.presenter.display.skipping
        assert reader.offer.primary.request is not ScreenGesture.FAST_FORWARD
