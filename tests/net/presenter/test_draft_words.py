from dataclasses import replace

import pytest

from core.cards import Card, Half
from core.columns import Column
from core.words.language import load
from net.presenter.draft import Draft, Piece
from net.presenter.draft_words import why_not_in_column, why_not_on_rule
from net.presenter.offer import Status, Tone
from tests.support.readers import Lan, in_a_loop

ENGLISH = load("en")


def drafted(reader):
    draft = reader.presenter.draft
    for piece, column in zip(draft.pieces, Column, strict=False):
        draft.lay(piece, column, 0)
    return reader.offer


@pytest.mark.parametrize(
    ("hand", "rules", "text", "tone"),
    [
        (["6/red", "gain_token/red"], [], "It does not trigger right now.", Tone.PLAIN),
        (
            ["6/red", "gain_token/red"],
            ["IF 6 THEN draw"] * 6,
            "It does not trigger right now. Rule 1 will leave the table.",
            Tone.PLAIN,
        ),
        (["1/red", "gain_token/red"], [], "It triggers right now: you will gain a token.", Tone.GOOD),
        (
            ["6/red", "gain_token/red", "draw/red"],
            [],
            "This ELSE is useless: its THEN can always be done.",
            Tone.BAD,
        ),
    ],
)
@in_a_loop
async def test_what_a_draft_would_do_after_a_roll_of_one(hand, rules, text, tone):
    ada, _ = Lan({"hand": hand}, {}, rules=rules, moves=["roll"], settings={"table_size": 6}).readers
    assert drafted(ada).status == Status(text, tone)


@in_a_loop
async def test_plus_pushes_no_rule_off_the_table():
    ada, _ = Lan({"hand": ["plus/cheat", "draw/red"]}, {}, rules=["IF 6 THEN 1<"]).readers
    draft = ada.presenter.draft
    draft.aim(draft.pieces[0], Half.PLUS, 0, ada.presenter.view.rules[0])
    draft.lay(draft.pieces[1], Column.THEN, 0)
    assert (ada.offer.primary.label, ada.offer.status.text) == ("Play Plus", "It does not trigger right now.")


@pytest.mark.parametrize("seat", [0, 1])
@in_a_loop
async def test_a_double_too_many_is_explained_and_cannot_be_played(seat):
    hand = {"hand": ["plus/cheat", "x2/all"]}
    reader = Lan(hand, hand, rules=["IF 6 THEN 1<" + " x2" * 10]).readers[seat]
    draft = reader.presenter.draft
    draft.aim(draft.pieces[0], Half.PLUS, 0, reader.presenter.view.rules[0])
    draft.lay(draft.pieces[1], Column.THEN, 0)
    assert reader.offer.status.text.startswith("A card takes at most 10 Doubles.")
    assert (reader.offer.status.tone, reader.offer.primary.decisive) == (Tone.BAD, False)


@in_a_loop
async def test_a_rule_prepared_out_of_turn_waits_unless_the_game_is_won():
    _, ben = Lan({}, {"hand": ["6/red", "draw/red"]}).readers
    offer = drafted(ben)
    assert (offer.status.text, offer.primary.decisive) == ("Ready: you can play it on your turn.", False)
    display = ben.presenter.display
    display.arrive(replace(display.update, views={1: ben.presenter.view._replace(winner=0)}))
    assert ben.offer.status.text.startswith("The game is over.")


@pytest.mark.parametrize(
    ("row", "text"),
    [
        (0, "It is triggered now: you would get out of it."),
        (1, "It is not triggered now, and Cheat lasts only this turn."),
    ],
)
@in_a_loop
async def test_what_cheat_would_do(row, text):
    ada, _ = Lan({"hand": ["plus/cheat"]}, {}, rules=["IF 1 THEN 1<", "IF 6 THEN 1<"], moves=["roll"]).readers
    draft = ada.presenter.draft
    draft.aim(draft.pieces[0], Half.CHEAT, row, ada.presenter.view.rules[row])
    assert ada.offer.status.text == text
    assert ada.offer.page.sentence[0].text == f"You ignore rule {row + 1} this turn."


def test_why_a_card_cannot_go_on_a_rule():
    def why(half, cheated):
        return why_not_on_rule(ENGLISH, Piece(Card(half, Half.RED), Half.RED), cheated=cheated)

    assert why(Half.DRAW, False).startswith("Only Plus and Cheat go on a rule.")
    assert (why(Half.PLUS, True), why(Half.CHEAT, False)) == ("", "")
    assert "already" in why(Half.CHEAT, True)


def test_turning_a_card_over_is_advised_only_where_it_would_help():
    def why(top, bottom):
        return why_not_in_column(ENGLISH, Draft(), Piece(Card(top, bottom), top), Column.IF, 0)

    assert why(Half.RED, Half.X2) == ""
    assert why(Half.X2, Half.RED) == why(Half.X2, Half.ALL) + " Turn the card over to play Red here."


@pytest.mark.parametrize("seat", [0, 1])
@in_a_loop
async def test_a_warning_is_given_even_if_the_rule_triggers_now_or_must_wait(seat):
    hand = {"hand": ["1/red", "gain_token/red", "draw/red"]}
    status = drafted(Lan(hand, hand, moves=["roll"]).readers[seat]).status
    assert (status.text.split(":")[0], status.tone) == ("This ELSE is useless", Tone.BAD)


@in_a_loop
async def test_cheat_is_wasted_on_a_rule_that_is_used_up():
    ada, _ = Lan({"hand": ["plus/cheat"]}, {}, rules=["IF roll THEN 1>"], moves=["roll", "apply 1"]).readers
    draft = ada.presenter.draft
    draft.aim(draft.pieces[0], Half.CHEAT, 0, ada.presenter.view.rules[0])
    assert ada.offer.status == Status("It is already used this turn: Cheat would be wasted.", Tone.BAD)
