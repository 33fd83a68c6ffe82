"""What the presenter decides by itself, with no window."""

from dataclasses import replace

from core import actions, moves
from core.columns import Column
from net.messages.events import Noticed
from net.messages.notices import LinkState, LinkStatus, Refused, TableRefusal
from net.messages.requests import Play, Stop
from net.presenter import overview
from net.presenter.offer import ActionForm, Gesture, Slots, Status, Tone
from tests.support.readers import (
    Lan,
    buttons,
    choose,
    consequences,
    in_a_loop,
    let_the_table_answer,
    press,
    readers_at,
)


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
    assert ben.offer.page.title == "Règle 1\u00a0: Chaton veut vous voler un jeton."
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
    assert [choice.picture for choice in cleo.offer.page.choices] == ["check", "chip/CHEAT/0"]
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


@in_a_loop
async def test_a_choice_pointed_at_is_forgotten_once_its_question_leaves_the_screen():
    ada, _ = readers_at({"hand": ["red/3"]}, {}, rules=["IF roll THEN draw"] * 2, moves=["roll"])
    ada.presenter.point_at(ada.offer.page, 1)
    ada.presenter.carrying = True
    assert (buttons(ada), ada.offer.primary.decisive) == (["Put the card back"], False)
    ada.presenter.carrying = False
    assert ada.offer.selected == 0


@in_a_loop
async def test_no_second_move_is_offered_or_sent_until_the_table_answers():
    ada, _ = Lan({}, {}, deck=["red/3"]).readers
    ada.presenter.try_move(moves.DRAW)
    ada.presenter.try_move(moves.ROLL)
    assert (ada.presenter.sent, buttons(ada)) == (moves.DRAW, ["…"])
    await let_the_table_answer()
    assert (buttons(ada), ada.refused) == (["Roll the die"], [])


@in_a_loop
async def test_a_refusal_frees_the_buttons_and_is_shown_until_the_game_moves():
    ada, _ = Lan({}, {}, deck=["red/3"]).readers
    client, stale = (
        ada.presenter.client,
        Status("The game had already moved on. Have another look.", Tone.BAD),
    )
    ada.presenter.play(moves.DRAW)
    client.receive(Refused(TableRefusal.STALE))
    assert (ada.offer.status, buttons(ada)) == (stale, ["Draw a card", "Roll without drawing"])
    client.receive(replace(client.latest, fresh=False, events=()))
    assert ada.offer.status == stale
    client.receive(replace(client.latest, fresh=True))
    assert ada.offer.status.tone is Tone.PLAIN


@in_a_loop
async def test_with_the_link_down_no_answer_is_waited_for():
    _, ben = Lan({}, {}, deck=["red/3"], moves=["roll", "end"]).readers
    ben.presenter.play(moves.DRAW)
    ben.presenter.client.receive(LinkStatus(LinkState.RECONNECTING))
    ben.presenter.choose(ben.offer.primary)
    assert ben.offer.status.text.startswith("The link to the host is down.")
    assert buttons(ben) == ["Draw a card", "Roll without drawing"]


@in_a_loop
async def test_a_proposal_to_stop_is_put_once_to_the_other_players_and_a_no_is_told():
    lan = Lan({}, {}, {})
    (ada, ben, cleo), dov = lan.readers, lan.watch("Dov")
    for reader, agree in (ada, True), (ben, True), (cleo, False):
        assert "Not everyone" not in ada.offer.status.text
        reader.presenter.client.send(Stop(agree))
        await let_the_table_answer()
    assert [each.asked_to_stop for each in (ada, ben, cleo, dov)] == [[], ["Ada"], ["Ada"], []]
    assert ada.offer.status.text == "Not everyone wants to stop, so the game goes on."
    assert dov.offer.status.text == ""


@in_a_loop
async def test_a_move_from_a_hidden_hand_is_objected_to_but_a_spectator_is_left_alone():
    lan = Lan({}, {}, {}, keys="aab")
    (shared, cleo), dov = lan.readers, lan.watch("Dov")
    objections = [each.presenter.objection(moves.DROP_TOKEN) for each in (shared, dov)]
    assert objections == ["Show your hand first.", ""]
    assert cleo.presenter.objection(moves.ROLL) == "It is not your turn. Wait for it to come round."


@in_a_loop
async def test_cancelling_the_form_takes_back_only_an_action_card_that_has_no_words():
    ada, _ = readers_at({"hand": ["action/3"]}, {})
    presenter, draft = ada.presenter, ada.presenter.draft
    draft.lay(draft.pieces[0], Column.THEN, 0)
    assert ada.offer.page == ActionForm(Column.THEN)
    await press(ada, "Cancel")
    assert draft.empty
    draft.lay(draft.pieces[0], Column.THEN, 0)
    assert buttons(ada) == ["Keep this Action", "Cancel"]
    presenter.keep_action(actions.idea("sing"))
    presenter.edit_action(draft.pieces[0])
    assert ada.offer.page == ActionForm(Column.THEN)
    assert presenter.back_out()
    assert (buttons(ada), draft.added()[0].action) == (
        ["Lay the rule", "Take my cards back"],
        actions.idea("sing"),
    )


@in_a_loop
async def test_during_an_animation_the_player_may_skip_it_or_go_on_drafting():
    ada, _ = readers_at({"hand": ["red/action"]}, {})
    display, draft = ada.presenter.display, ada.presenter.draft
    display.begin(display.update)
    assert (buttons(ada), ada.offer.primary.decisive) == (["Fast-forward"], False)
    draft.lay(draft.pieces[0], Column.IF, 0)
    assert buttons(ada) == ["Fast-forward", "Take my cards back"]
    draft.flip(draft.pieces[0])
    assert buttons(ada) == ["Keep this Action", "Cancel"]


@in_a_loop
async def test_the_clock_on_a_roll_stops_for_a_vote():
    rules, dares = ["IF action THEN 1<"] * 2, [actions.slow(10), actions.idea("laugh")]
    ada, ben = Lan({}, {}, rules=rules, with_these=dares).readers
    assert ada.presenter.keep_time(paused=False) is not None
    ben.presenter.open_aside(ben.presenter.view.rules[1])
    await press(ben, "Ada did it")
    assert ada.presenter.keep_time(paused=False) is None


@in_a_loop
async def test_hiding_a_hand_drops_the_question_about_its_card():
    shared, _ = Lan({"hand": ["red/3"]}, {}, {}, keys="aab").readers
    presenter = shared.presenter
    await press(shared, "Ada: show my hand")
    discard = moves.discard(presenter.view.hand[0])
    presenter.give_up(discard)
    assert shared.offer.page.title == "Discard this card?"
    presenter.show_hand(None)
    assert (buttons(shared), presenter.aside) == (["Roll the die", "Ada: show my hand"], None)
    presenter.give_up(discard)
    assert shared.offer.status.text == "Show your hand first."


@in_a_loop
async def test_a_solo_table_is_told_once_that_an_update_is_shown_and_not_while_the_player_is_elsewhere():
    ada, _ = readers_at({}, {})
    presenter, shown = ada.presenter, []
    presenter.client.shown = shown.append
    presenter.display.arrive(replace(presenter.display.update, number=7))
    presenter.keep_time(paused=True)
    assert shown == []
    presenter.keep_time(paused=False)
    presenter.keep_time(paused=False)
    assert shown == [7]


@in_a_loop
async def test_picking_a_rule_applies_it_if_it_is_triggered_and_else_reads_it_out():
    ada, _ = readers_at({"hand": ["red/3"]}, {}, rules=["IF 6 THEN draw", "IF 1 THEN draw"], moves=["roll"])
    ada.presenter.pick_rule(0)
    assert ada.offer.status.text == "If a player rolls a 6, they draw a card."
    ada.presenter.pick_rule(1)
    assert ada.presenter.sent == moves.apply(1)


@in_a_loop
async def test_a_no_to_stopping_is_told_even_as_a_hand_is_hidden():
    shared, _ = Lan({}, {}, {}, keys="aab").readers
    client = shared.presenter.client
    await press(shared, "Ada: show my hand")
    assert shared.presenter.view.seat == 0
    client.receive(replace(client.latest, fresh=False, wishes=(0, 1)))
    client.receive(replace(client.latest, wishes=(), view=client.latest.view._replace(turn=99)))
    assert shared.presenter.view is None
    assert shared.offer.status.text == "Not everyone wants to stop, so the game goes on."


@in_a_loop
async def test_a_choice_answers_the_update_that_offered_it():
    ada, _ = Lan({}, {}, deck=["red/3"]).readers
    roll = ada.offer.secondary
    await press(ada, "Draw a card")
    await choose(ada, roll)
    assert (roll.move, ada.refused, ada.presenter.view.has_rolled) == (moves.ROLL, ["STALE"], False)
