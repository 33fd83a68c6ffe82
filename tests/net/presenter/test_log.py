from dataclasses import replace

from core import events, sets
from core.cards import Half
from core.view import events_for
from core.words.language import load
from net.client import local
from net.messages.notices import Chat
from net.messages.players import Player
from net.presenter.log import Log
from net.presenter.roster import Roster
from tests.support.readers import Lan, Reader, in_a_loop, let_the_table_answer


def texts(log):
    return [told.line.text for told in log.last_lines(1000)]


@in_a_loop
async def test_the_chat_is_told_among_the_events_and_again_in_another_language():
    ada, _ = Lan({}, {}).readers
    display = ada.presenter.display
    entries = [
        Chat(1, "Ben", "Hello", pawn=1),
        Chat(None, "", "Go on"),
        Chat(1, "Ben", "", "laugh", pawn=1),
        Chat(0, "Ada", "Hi", pawn=0),
        Chat(0, "Ada", "", "laugh", pawn=0),
        Chat(0, "Dov", "I had that pawn", pawn=0),
        events.Rolled(0, 4),
    ]
    told = [ada.log.tell(entry, display.roster) for entry in entries]
    assert [(each.line.text, each.pawn, each.is_chat) for each in told] == [
        ("Ben: “Hello”", 1, True),
        ("Anonymous (watching): “Go on”", None, True),
        ("Ben reacts: “Ha ha”", 1, True),
        ("You: “Hi”", 0, True),
        ("You react: “Ha ha”", 0, True),
        ("Dov: “I had that pawn”", 0, True),
        ("You roll a 4.", 0, False),
    ]
    ada.log.retell(Roster.of(load("fr"), display.update))
    assert texts(ada.log)[-1] == "Vous faites 4."


@in_a_loop
async def test_a_line_that_says_nothing_gives_way_to_the_next():
    ada, _ = Lan({}, {}, rules=["IF roll THEN lose_token"]).readers
    roster = ada.presenter.display.roster
    turn = [
        *(events.TurnStarted(1, 1), events.Drew(1, None), events.Rolled(1, 4), events.RuleApplied(1, 0)),
        *(events.CardResolving(1, 0, 0), events.FellShort(1, Half.LOSE_TOKEN), events.RuleEnded(1, 0)),
        events.TurnStarted(0, 2),
    ]
    said, shown = [], []
    for told in filter(None, (ada.log.tell(event, roster) for event in turn)):
        said.append(told.line.text)
        shown[len(shown) - told.line.replaces_last :] = said[-1:]
    assert {"Ben draws a card.", "Rule 1 (die rolled): Ben has no token left to lose."} < set(said)
    assert shown == texts(ada.log) == ["Ben’s turn (round 1)", "Ben rolls a 4.", "Your turn (round 2)"]
    ada.log.retell(roster)
    assert texts(ada.log) == shown


@in_a_loop
async def test_a_fresh_update_keeps_what_came_before_it_and_the_chat_where_it_was():
    ada, _ = Lan({}, {}).readers
    display, past = ada.presenter.display, []
    for turn in range(6):
        for entry in (events.TurnStarted(turn % 2, turn // 2 + 1), events.Rolled(turn % 2, turn + 1)):
            past.append(entry)
            ada.log.tell(entry, display.roster)
        ada.log.tell(Chat(1, "Ben", str(turn), pawn=1), display.roster)
    whole = texts(ada.log)

    def after(**fields):
        ada.log.restart(replace(display.update, **fields))
        ada.log.retell(display.roster)
        return texts(ada.log)

    assert after(events=tuple(past[5:])) == whole
    assert after(events=tuple(past[5:-1])) == [line for line in whole if line != "Ben rolls a 6."]
    assert after(game="rematch", events=tuple(past[:1])) == [*whole[2::3], whole[0]]


@in_a_loop
async def test_the_beginning_of_a_resumed_game_is_read_from_its_record():
    client = local.start(sets.standard(), [Player("", seat, "random") for seat in range(3)], seed=1)
    watcher = Reader(client, "en")
    while len(client.record) < 60:
        await let_the_table_answer()
    client.close()
    display = watcher.presenter.display
    last = client.record.recent_events(12, display.update.number)
    resumed = Log(display.update, display.roster)
    resumed.restart(replace(display.update, events=tuple(events_for(last, ()))))
    resumed.retell(display.roster)
    assert len(texts(resumed)) < len(texts(watcher.log)) / 2
    resumed.recall(client.record)
    assert texts(resumed) == texts(watcher.log)
