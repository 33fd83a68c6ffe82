"""A front end that opens on an update that is not fresh, since two came in one read."""

from core import moves
from tests.support.network import hosted_at, position
from tests.support.readers import Reader


async def test_its_events_are_told_as_the_recent_past(tmp_path):
    _, (ada, bob) = await hosted_at(position(rules=["IF draw THEN gain_token"]), tmp_path / "game.rulz")
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    assert not bob.latest.fresh
    reader = Reader(bob.client, "en")
    assert any(text.startswith("Rule 1") for text in reader.texts)
    assert reader.presenter.display.position.tokens == [1, 0]
