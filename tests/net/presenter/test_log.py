from core import events
from core.words.language import load
from net.messages.notices import Chat
from net.presenter.roster import Roster
from tests.support.readers import Lan, in_a_loop


@in_a_loop
async def test_the_chat_is_told_among_the_events_and_again_in_another_language():
    ada, _ = Lan({}, {}).readers
    display = ada.presenter.display
    entries = [
        Chat(1, "Ben", "Hello", pawn=1),
        Chat(None, "", "Go on"),
        Chat(1, "Ben", "", "laugh", pawn=1),
        events.Rolled(0, 4),
    ]
    told = [ada.log.tell(entry, display.roster) for entry in entries]
    assert [(each.line.text, each.pawn, each.is_chat) for each in told] == [
        ("Ben: “Hello”", 1, True),
        ("Anonymous (watching): “Go on”", None, True),
        ("Ben reacts: “Ha ha”", 1, True),
        ("You roll a 4.", 0, False),
    ]
    assert ada.log.retell(Roster.of(load("fr"), display.update))[-1].line.text == "Vous faites 4."
