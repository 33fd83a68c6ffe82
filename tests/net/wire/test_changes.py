"""An update, to bytes and back."""

from dataclasses import fields, replace

import msgpack
import pytest

from core.actions import free_text
from core.challenges import Task
from core.events import Rolled, RuleRemoved
from core.questions import SOMEONE, CheatQuestion
from core.rule import Rule
from core.state import Run
from core.view import view_of
from net.messages.events import BallotKind
from net.messages.notices import Ballot, Claim, Countdowns, Trial, Update
from net.messages.succession import Bookkeeping
from net.wire import protocol
from net.wire.changes import ChangeReader, ChangeWriter
from net.wire.protocol import FromHost, ProtocolError
from tests.support.network import people, position

STATE = position(3, ["IF action THEN 1>"], ["red/1", "blue/2", "green/3"])
PLAIN = Update(0, view_of(STATE, None), {}, fresh=True, players=tuple(people(3)))
FULL = Update(
    number=7,
    view=view_of(STATE, None),
    views={1: view_of(STATE, 1)},
    events=(Rolled(0, 6),),
    fresh=True,
    can_undo=True,
    played_by_watcher=1,
    players=tuple(people(3)),
    seats=(1,),
    stopped=True,
    ballot=Ballot(BallotKind.ACCUSATION, 0, 0, (1, 2), 1, 3),
    claims=(Claim(1, 0, 1),),
    by_coin=(2,),
    countdown=86400.0,
    hints_allowed=False,
    wishes=(0, 1),
    moves=5,
    game="game",
    trial=Trial(0, 0, Task("duel", 1), 1, (0,), (1,), 1, 2, 4),
    paused_by="Ada",
    countdowns=Countdowns.NONE,
    open_hands=True,
    bookkeeping=Bookkeeping(((0, 1),), ((1, free_text("Quack")),), 1, 2, Run(0, 0, 0, 0)),
)


def sent(*updates):
    writer = ChangeWriter()
    return [writer.pack(before, update) for before, update in zip((None, *updates), updates, strict=False)]


def after_the_trip(*updates):
    reader = ChangeReader()
    return [reader.read(protocol.parse(FromHost, data)) for data in sent(*updates)]


def test_every_field_of_an_update_arrives_but_the_one_for_solo_games():
    untried = [field.name for field in fields(Update) if getattr(FULL, field.name) == field.default]
    assert untried == [], "give it a value in FULL"
    updates = [FULL, replace(PLAIN, fresh=False), replace(FULL, fresh=False), PLAIN]
    sent = [replace(update, can_undo=False, played_by_watcher=None) for update in updates]
    assert after_the_trip(*updates) == sent


def test_the_status_has_the_keys_of_protocol_1_in_their_order():
    keys = "players seats stopped ballot claims by_coin countdown hints_allowed wishes moves game trial"
    assert list(msgpack.unpackb(sent(FULL)[0])["table"])[:12] == keys.split()


def test_only_what_has_changed_is_sent():
    later = replace(FULL, number=8, events=(), fresh=False, moves=6)
    assert msgpack.unpackb(sent(FULL, later)[1]) == {"type": "change", "number": 8, "table": {"moves": 6}}


def test_a_past_too_large_for_a_frame_is_left_out():
    huge = RuleRemoved(Rule((STATE.rules[0].laid[0]._replace(action=free_text("🦆" * 140)),) * 200), False)
    assert "events" not in msgpack.unpackb(sent(replace(FULL, events=(huge,) * 40))[0])


def test_a_view_is_patched_from_each_clients_own_last_one():
    writer = ChangeWriter()
    first, second, third = (
        replace(FULL, fresh=False, view=FULL.view._replace(turn=turn, active=active))
        for turn, active in [(0, 0), (1, 0), (1, 1)]
    )
    for before, after, patch in [
        (first, second, {"turn": 1}),
        (first, third, {"turn": 1, "active": 1}),
        (second, third, {"active": 1}),
    ]:
        assert msgpack.unpackb(writer.pack(before, after))["view"] == patch


def test_a_seats_own_part_is_sent_again_for_a_secret_question_but_not_for_a_public_one():
    def asking(public, own):
        views = {1: FULL.views[1]._replace(question=own)}
        return replace(FULL, fresh=False, view=FULL.view._replace(question=public), views=views)

    public = asking(CheatQuestion(SOMEONE), CheatQuestion(SOMEONE))
    secret = asking(CheatQuestion(SOMEONE), CheatQuestion(1))
    changes = [msgpack.unpackb(data) for data in sent(FULL, public, secret)[1:]]
    assert [("own" in change, "table" in change) for change in changes] == [(False, False), (True, False)]


def test_a_spectator_who_is_behind_is_not_sent_anothers_change():
    writer, later = ChangeWriter(), replace(PLAIN, number=1, fresh=False)
    following, arriving = (msgpack.unpackb(writer.pack(before, later)) for before in (PLAIN, None))
    assert ("view" in following, "view" in arriving) == (False, True)


@pytest.mark.parametrize(
    "nonsense",
    [
        {"players": tuple(people(4))},
        {"by_coin": (3,)},
        {"wishes": (-1,)},
        {"claims": (Claim(0, 3, 1),)},
        {"ballot": replace(FULL.ballot, waiting=(3,))},
        {"ballot": replace(FULL.ballot, by=3)},
        {"ballot": replace(FULL.ballot, row=1)},
        {"trial": replace(FULL.trial, row=1)},
        {"trial": replace(FULL.trial, rival=3)},
        {"trial": replace(FULL.trial, rival=None)},
        {"countdown": -1.0},
        {"countdown": 86401.0},
        {"views": {1: view_of(STATE, 2)}},
    ],
)
def test_a_status_that_does_not_fit_the_game_is_refused(nonsense):
    with pytest.raises(ProtocolError):
        after_the_trip(replace(FULL, **nonsense))
