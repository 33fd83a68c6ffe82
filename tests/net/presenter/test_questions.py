import pytest

from core import sets
from tests.support.readers import in_a_loop, press, readers_at

BOARD = sets.standard().board
LADDER = min(BOARD.ladders)


@pytest.mark.parametrize(
    ("square", "tokens", "title", "note"),
    [
        (LADDER, 0, "A ladder! Climb it for free?", ""),
        (LADDER - 1, 3, "A ladder! Climb it for 3 tokens?", ""),
        (
            LADDER - 1,
            4,
            "A ladder! Climb it for 3 tokens?",
            "Nobody takes tokens upstairs: you would leave all of yours behind.",
        ),
    ],
)
@in_a_loop
async def test_a_ladder_says_its_price_and_warns_of_tokens_left_behind(square, tokens, title, note):
    ada, _ = readers_at({"at": BOARD.name(square), "tokens": tokens}, {}, dice=[4])
    await press(ada, "Roll the die")
    assert (ada.offer.page.title, ada.offer.status.text) == (title, note)
