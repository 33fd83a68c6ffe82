from core.actions import FEATS, KINDS, REACTIONS, SLIPS
from core.challenges import CHALLENGES
from core.levels import LEVELS
from net.messages.events import REMARKS
from tests.support import protocol_page


def test_the_protocols_page_lists_every_type_as_it_is():
    assert protocol_page.PAGE.read_text(encoding="utf-8") == protocol_page.page(), (
        "run: python -m tests.support.protocol_page"
    )


def test_the_page_lists_each_word_that_travels_as_plain_text():
    words = (*LEVELS, *KINDS, *SLIPS, *FEATS, *REACTIONS, *CHALLENGES, *REMARKS)
    text = protocol_page.PAGE.read_text(encoding="utf-8")
    assert [word for word in words if f"`{word}`" not in text] == []
