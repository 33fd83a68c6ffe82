from typing import get_args, get_type_hints

from core import events as ev
from core.cards import Card
from core.view import View, view_of
from tests.support.positions import play, position


def test_every_event_with_a_card_is_known_to_be_public_or_secret():
    with_a_card = {
        event for event in get_args(ev.Event) for hint in get_type_hints(event).values() if holds_a_card(hint)
    }
    public, hidden_by_events_for = {ev.Discarded, ev.RuleExtended, ev.Cheated}, {ev.Drew, ev.CardPassed}
    assert with_a_card == public | hidden_by_events_for


def holds_a_card(hint):
    return hint is Card or any(map(holds_a_card, get_args(hint)))


def test_every_field_is_of_the_position_but_the_seat_its_hand_and_its_moves():
    view = view_of(position(), 0)
    ignored = [name for name in View._fields if view.shows_same_position(view._replace(**{name: object()}))]
    assert ignored == ["seat", "hand", "legal"]


def test_a_view_follows_a_turn():
    state = position({"at": "1:11", "tokens": 3}, rules=["IF roll THEN draw"])
    told = []
    for move in ("roll", "stay", "apply 1", "end", "roll", "apply 1", "end"):
        play(state, move, 2)
        view = view_of(state, 0)
        told.append((view.asked, view.may_build, view.must_apply, view.round, state.round))
    assert told == [
        (0, False, False, 1, 1),
        (0, True, True, 1, 1),
        (0, True, False, 1, 1),
        (1, False, False, 1, 1),
        (1, False, True, 1, 1),
        (1, False, False, 1, 1),
        (0, True, False, 2, 2),
    ]
