"""Messages of the right shape that no table could send, and odd ones that a table does send."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from core import events as ev
from core import moves
from core import questions as q
from core.bots.intent import Aim, Intent
from core.cards import Half, parse_card
from core.challenges import Answer, Task
from core.rule import Rule
from core.state import OffTurnMoment, Run
from core.view import events_for, view_of
from net.messages import events as table
from net.messages.events import BallotKind
from net.messages.notices import Ballot, Claim, Lobby, Options, Spectator, Trial, Update
from net.messages.players import Player
from net.wire import protocol, sanity
from net.wire.changes import ChangeWriter
from net.wire.protocol import FromHost, Greeting, Welcome
from tests.support import random_games
from tests.support.mutants import Replay
from tests.support.network import hosted_at, people, position

HELD, OTHER, PLUS = map(parse_card, ("red/1", "blue/2", "plus/cheat"))
STATE = position(
    3, ["IF red THEN draw", "IF action THEN action"], ["red/1 plus/cheat", "blue/2"], tokens=[1, 0, 0]
)
RULE, BOARD = STATE.rules[0], STATE.settings.board
START, FINISH, FOOT = BOARD.start, BOARD.finish, min(BOARD.ladders)
PLAYERS = tuple(people(3))
LOBBY = Lobby("Table", STATE.settings, 3, PLAYERS, (True,) * 3, (0,), (), Options(), started=True)
DUEL = Task("duel", 1)
VERDICT = {"run": Run(1, 0, 0, 0), "question": q.VerdictQuestion(0, (1,), 1, False)}
TRIAL = Trial(0, 1, DUEL, 1, (0, 1), (), 0, 1, 1)


def update(state=STATE, events=(), **fields):
    seen = tuple(events)
    return Update(
        0, view_of(state, None), {0: view_of(state, 0)}, seen, players=PLAYERS, seats=(0,), **fields
    )


def at(**changes):
    return replace(STATE, **changes)


def viewing(**changes):
    views = {0: view_of(STATE, 0)._replace(**changes)}
    return replace(update(fresh=True), view=view_of(STATE, None)._replace(**changes), views=views)


def owning(**changes):
    return replace(update(fresh=True), views={0: view_of(STATE, 0)._replace(**changes)})


def is_refused(*notices):
    """At the last of these, and not before."""
    greeting = Greeting(protocol.NAME, protocol.VERSION, "table", b"nonce")
    messages, before = [], None
    for notice in (greeting, Welcome(()), *notices):
        if isinstance(notice, Update):
            messages.append(ChangeWriter().pack(before, notice))
            before = notice
        else:
            messages.append(protocol.pack(FromHost, notice))
    replay = Replay(messages)
    assert len(list(replay)) == len(messages) - replay.was_refused
    return replay.was_refused


def applying(row, *events):
    return (ev.RuleApplied(0, row), *events, ev.RuleEnded(0, row))


NEVER = [
    *((event,) for event in (
        ev.OpeningRolled((), 0), ev.OpeningRolled(((),), 0), ev.OpeningRolled((((0, 1), (1, 6), (2, 2)),), 0),
        ev.OpeningRolled((((0, 6), (1, 6), (2, 6)),) * 1000 + (((0, 6), (1, 1), (2, 1)),), 0),
        ev.TurnStarted(1, 0), ev.TurnStarted(1, 2**40), ev.Reshuffled(2**40), ev.Reshuffled(-1),
        ev.Drew(0, None), ev.Drew(1, OTHER), ev.CardPassed(0, 0, HELD, True), ev.CardPassed(0, 1, None, True),
        ev.Walked(0, FINISH, 1, START), ev.Walked(0, START, 0, START), ev.Walked(0, START, 2, START),
        ev.Climbed(0, START, FINISH, 0, 0), ev.Climbed(0, FOOT, BOARD.ladders[FOOT], 3, -1),
        ev.Landed(0, FINISH, False), ev.TokensChanged(0, 0, ev.TokenCause.RULE),
        ev.TokensChanged(0, 1, ev.TokenCause.DUMPED), ev.TokensPassed(0, 1, -1, True),
        ev.TokensPassed(0, 0, 1, True), ev.RuleCreated(0, 5, RULE), ev.RuleExtended(0, 0, RULE, 0, PLUS),
        ev.RuleExtended(0, 7, RULE, 1, PLUS), ev.Cheated(0, 0, HELD), ev.Cheated(0, 2, PLUS),
        ev.Declared(0, 0), ev.Excused(0, 0), ev.RuleApplied(0, 2), ev.RuleApplied(0, 0),
        ev.CardResolving(0, 0, 0),
        ev.FellShort(0, Half.X2), ev.Spared(0, 0), ev.Judged(0, 1, True), ev.Won(0), table.GameStopped(True),
        table.CoinTossed(0, 2, True), table.BotIntent(0, Intent(Aim.GAIN_CARDS, amount=-1)),
        table.Claimed(0, 1, 0), table.ClaimDropped(0, -1), table.VoteOpened(BallotKind.CLAIM, 0, 0),
        table.VoteClosed(BallotKind.CLAIM, 0, 1, True, 3, 0), table.ChallengeSet(0, 1, DUEL),
    )),
    applying(0, ev.CardResolving(0, 0, 1)), applying(0, ev.CardResolving(0, 0, -1)),
    applying(0, ev.Judged(0, 1, True)), applying(0, ev.Escaped(0, 0)), applying(0, ev.RuleApplied(0, 1)),
    applying(1, table.ChallengePlayed(0, 1, DUEL, Answer((0,)), 0, rival=0)),
]  # fmt: skip


@pytest.mark.parametrize("fresh", [False, True])
async def test_an_event_that_cannot_happen_at_this_table(fresh):
    def refuses(events):
        return is_refused(LOBBY, update(fresh=True), update(events=events, fresh=fresh))

    assert not refuses(applying(0, ev.CardResolving(0, 0, 0), ev.FellShort(0, Half.DRAW)))
    assert [events for events in NEVER if not refuses(events)] == []


@pytest.mark.parametrize(
    ("events", "after"),
    [
        ([ev.Discarded(0, OTHER, True)], at(hands=[(PLUS,), (OTHER,), ()], discards=(OTHER,))),
        ([ev.Discarded(2, OTHER, True), ev.Drew(2, None)], at(deck=STATE.deck[1:], discards=(OTHER,))),
        ([ev.RuleRemoved(RULE, False)] * 3, at(rules=())),
        ([ev.RuleRemoved(STATE.rules[1], False)], at(rules=STATE.rules[1:])),
        ([ev.TokensPassed(1, 0, 1, True), ev.TokensPassed(0, 1, 1, True)], STATE),
        ([ev.TurnStarted(2, 1)], at(active=2, turn=1)),
        ([ev.Walked(0, START + 1, 1, START + 2)], at(squares=[START + 2, START, START])),
        ([ev.Landed(0, START, on_pawn=False)], STATE),
        ([ev.Reshuffled(len(STATE.deck))], STATE),
        ([ev.Rolled(0, 6)], STATE),
        ([table.TimedOut(0)] * 2000, STATE),
        ([], at(tokens=[2, 0, 0])),
        ([], at(rules=STATE.rules[:1])),
        ([], at(hands=[(OTHER, PLUS), (OTHER,), ()])),
    ],
)
async def test_events_that_do_not_lead_from_one_position_to_the_next(events, after):
    assert not is_refused(LOBBY, update(after, fresh=True))
    assert is_refused(LOBBY, update(fresh=True), update(after, events))


async def test_a_position_that_cannot_be():
    def asking(question, row=0):
        return update(at(run=Run(row, 0, 0, 0), question=question), fresh=True)

    def judging(state=VERDICT, **fields):
        return update(at(**state), fresh=True, **fields)

    assert not is_refused(LOBBY, judging(trial=TRIAL))
    impossible = [
        viewing(deck_size=2**40), viewing(discards=(HELD,) * 100), viewing(moment=2**40), viewing(winner=1),
        viewing(rules=(Rule(RULE.laid + RULE.laid[1:] * 100), STATE.rules[1])), viewing(rules=(RULE, RULE)),
        viewing(settings=replace(STATE.settings, ladder_price=9)),
        owning(tokens=(9, 9, 9)), owning(deck_size=2**40), owning(legal=(moves.END,)),
        owning(legal=view_of(STATE, 0).legal * 1000),
        asking(q.DiscardQuestion(0, 1)), asking(q.TargetQuestion(0, Half.TAKE_CARD, 1)),
        asking(q.EscapeQuestion(0, 1)), asking(q.CheatQuestion(0)),
        asking(q.VerdictQuestion(0, (0,), 1, True), 1),
        judging({"waiting": (OffTurnMoment(1),) * 2, "question": q.RuleQuestion(1, 1)}),
        judging({}, trial=TRIAL), judging(trial=replace(TRIAL, needed=0)),
        judging(trial=replace(TRIAL, rival=0)),
        judging(trial=replace(TRIAL, waiting=(2,))), judging(trial=TRIAL, stopped=True),
        judging({}, ballot=Ballot(BallotKind.VERDICT, 0, 1, (1,))),
        judging(ballot=Ballot(BallotKind.VERDICT, 0, 1, (1,) * 2)),
        judging(ballot=Ballot(BallotKind.CLAIM, 0, 0, (1,), 0)),
        judging(wishes=(1, 1)), judging(claims=tuple(Claim(0, 0, serial) for serial in range(100))),
        judging(moves=-1), replace(judging(), players=PLAYERS[::-1]), replace(judging(), seats=(), views={}),
    ]  # fmt: skip
    assert [index for index, each in enumerate(impossible) if not is_refused(LOBBY, each)] == []


async def test_a_lobby_that_cannot_be():
    waiting = replace(LOBBY, started=False)
    changes = [
        {"spectators": tuple(Spectator(number, "") for number in range(65))},
        {"spectators": (Spectator(1, "Ada"), Spectator(1, "Ben"))},
        {"settings": replace(STATE.settings, deck=(HELD,) * 501)},
        {"players": (*PLAYERS[:2], Player("", 0))},
        {"players": (*PLAYERS[:2], Player("", 2, "genius"))},
        {"seats": (0, 0)},
        {"is_host": True},
        {"phones": (3,)},
        {"spectators": (Spectator(1, "Ada", wants=3),)},
        {"password": "sesame"},
    ]
    assert not is_refused(waiting, LOBBY)
    assert [list(each) for each in changes if not is_refused(replace(waiting, **each))] == []
    assert is_refused(LOBBY, waiting)
    assert is_refused(waiting, update(fresh=True))
    assert is_refused(update(fresh=True))
    other_rules = replace(STATE.settings, hand_size=2)
    assert not is_refused(waiting, replace(waiting, settings=other_rules))
    assert is_refused(LOBBY, replace(LOBBY, settings=other_rules))


async def test_numbers_too_large_to_send_do_not_end_the_link():
    rich, steps = at(tokens=[2**70, 0, 0]), 2**70 + 1
    end = BOARD.step(START, steps)
    after = replace(rich, tokens=[2**70 - 2**69, 2**69, 0], squares=[end, START, START])
    events = [ev.TokensPassed(0, 1, 2**69, False), ev.Walked(0, START, steps, end)]
    assert not is_refused(LOBBY, update(rich, fresh=True), update(after, events))


@settings(max_examples=4)
@given(random_games.games)
def test_all_that_the_engine_does_is_let_through(game):
    rules, count, _ = game
    players, past = tuple(people(count)), []
    lobby = Lobby("", rules, count, players, (True,) * count, (1,), (), Options(), started=True)

    def told(state, events, **fields):
        seen, views = tuple(events_for(events, (1,))), {1: view_of(state, 1)}
        return Update(0, view_of(state, None), views, seen, players=players, seats=(1,), **fields)

    for before, _, _, events, after, rng in random_games.steps(game):
        sanity.check_update(told(after, events), told(before, ()), lobby)
        past.append(events)
        recent = [event for step in past[-rng.randint(1, 8) :] for event in step]
        sanity.check_update(told(after, recent, fresh=True), None, lobby)


async def test_a_secret_cheat_and_the_cards_that_it_spares_are_let_through(tmp_path):
    state = position(3, ["IF draw THEN 1< all gain_token all"], ["", "plus/cheat"])
    _, (ada, bob, cat) = await hosted_at(state, tmp_path / "game.rulz")
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    await bob.play(moves.cheat(0, PLUS))
    assert [seen.events(ev.Spared) for seen in (bob, cat)] == [[ev.Spared(1, 0)]] * 2
