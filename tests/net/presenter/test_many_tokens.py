import pytest

from tests.support.readers import Lan, in_a_loop


def readers(effect, doubles, *players):
    return Lan(
        *players, rules=[f"IF roll THEN {effect}" + " x2" * doubles], moves=["roll", "apply 1"]
    ).readers


@pytest.mark.parametrize(("doubles", "note", "after"), [(10, "1024 times to go.", 1), (11, "", 2048)])
@in_a_loop
async def test_a_gift_says_how_many_tokens_one_choice_moves(doubles, note, after):
    prompt = readers("give_token", doubles, {"tokens": 5000}, {}, {})[0].offer.page
    assert (prompt.note, prompt.choices[0].consequence) == (note, f"Tokens: 0 now, {after} after")


@in_a_loop
async def test_the_victim_of_a_rule_over_the_ceiling_is_told_what_they_would_lose():
    prompt = readers("take_token", 11, {}, {"tokens": 5000})[1].offer.page
    assert "2048 tokens" in prompt.choices[0].consequence
