"""Real processes lose their host, each trial on a LAN of network namespaces of its own.

They mostly wait, so they run side by side. Each step waits for what it needs to see, never for a time.
"""

import json
import re
import subprocess
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from core import moves
from core.actions import challenge
from core.events import Judged
from core.questions import SOMEONE, CheatQuestion, DiscardQuestion
from net.client.autoplay import outcome
from net.messages import requests
from net.messages.events import HostChanged
from net.storage import saves
from net.table.timing import Timing
from tests.support.actions import with_actions
from tests.support.desktop import Remote, dealt, seated, start, wait_for
from tests.support.going_on import all_cards
from tests.support.namespaces import Lan

#: The offer comes soon. What a busy machine could overrun is longer than usual.
TIMING = Timing(grace=1, pace=0, cheat=0, gathering=9, hello=30, search=30)
#: No card moves a pawn, and no roll passes the ladders: a game takes five rounds at least, and seldom twelve.
STRAIGHT_RACE = {
    "format": 1,
    "name": "straight",
    "floors": [["start", *["red", "blue"] * 14, *["ladder:finish"] * 6]],
    "deck": {"draw/discard": 10, "take_card/give_card": 10, "action/plus": 10, "gain_token/lose_token": 10},
}


def play(computer, *chosen):
    for move in chosen:
        before = computer.latest()
        computer.send(requests.Play(before.seats[0], move, before.number))
        wait_for(lambda: computer.latest().moves > before.moves)  # noqa: B023


def level(*computers):
    """Until they have all seen the same step."""
    wait_for(lambda: len({each.latest().number for each in computers}) == 1)


def go_on(*survivors):
    """One click each. It gives the new table's save."""
    wait_for(lambda: all(each.status().going_on for each in survivors))
    for each in survivors:
        each.go_on()
    wait_for(lambda: all(each.host_number() == 1 for each in survivors))
    wait_for(lambda: len({each.latest().game for each in survivors}) == 1)
    (save,) = filter(None, (each.save() for each in survivors))
    return save


def assert_carried_on(old_save, new_save, lost_seats=(0,)):
    """All is as it was at that move, but for the cards that no survivor had seen. It gives that position."""
    old, new = saves.read(old_save), saves.read(new_save)
    after = new.position(0)
    before = next(
        each for each in map(old.position, range(len(old))) if each.ledger.moves == after.ledger.moves
    )
    hands = [
        after.state.hands[at] if at in lost_seats else hand for at, hand in enumerate(before.state.hands)
    ]
    assert after.state == replace(before.state, hands=hands, deck=after.state.deck)
    assert after.view().hand_sizes == before.view().hand_sizes
    assert all_cards(after.state) == Counter(new.settings.deck)
    return after


def last_line(save):
    record = saves.read(save)
    last = record.position(-1)
    assert all_cards(last.state) == Counter(record.settings.deck)
    return {"winner": last.state.winner + 1, "moves": last.ledger.moves}


def finish(save, *computers):
    for each in computers:
        each.autoplay()
    wait_for(lambda: all(each.latest().over for each in computers))
    assert [outcome(each.latest()) for each in computers] == [last_line(save)] * len(computers)


def kill_host(host, *guests):
    """It gives the new table's save, and the position that the game goes on from."""
    level(host, *guests)
    old, seen = host.save(), [each.latest() for each in guests]
    host.kill()
    save = go_on(*guests)
    first = assert_carried_on(old, save)
    assert [first.view(each.seats[0]).hand for each in seen] == [
        each.views[each.seats[0]].hand for each in seen
    ]
    assert first.ledger.moves == seen[0].moves
    return save, first


def events_of(save, kind):
    return [event for event in saves.read(save).recent_events(1000) if isinstance(event, kind)]


# The moment of the loss.


def killed_at_a_rest(lan):
    ada, bob, cat = seated(lan, dealt(), TIMING)
    play(cat, moves.DRAW)
    view = cat.latest().views[2]
    save, _ = kill_host(ada, bob, cat)
    assert (cat.latest().views[2], bob.save()) == (view, save)
    assert events_of(save, HostChanged) == [HostChanged(1, dealt_again=0b1)]
    finish(save, bob, cat)


def killed_in_mid_rule(lan):
    ada, bob, cat = seated(lan, dealt("IF draw THEN discard gain_token"), TIMING)
    play(cat, moves.DRAW, moves.apply(0))
    save, _ = kill_host(ada, bob, cat)
    view = cat.latest().views[2]
    assert view.question == DiscardQuestion(2, 1)
    play(cat, moves.discard(view.hand[0]))
    assert (cat.latest().views[2].hand, cat.latest().view.tokens[2]) == (view.hand[1:], 10)
    finish(save, bob, cat)


def killed_in_a_vote(lan):
    ada, bob, cat = seated(lan, dealt("IF action THEN gain_token"), TIMING)
    cat.send(requests.MakeClaim(2, 2, 1))
    before = wait_for(lambda: bob.latest().ballot)
    save, _ = kill_host(ada, bob, cat)
    ballot = wait_for(lambda: bob.latest().ballot)
    assert (ballot.kind, ballot.about, ballot.waiting, before.waiting) == (before.kind, 2, (1,), (0, 1))
    bob.send(requests.Vote(1, True, ballot.serial))
    wait_for(lambda: cat.latest().view.triggered)
    finish(save, bob, cat)


def killed_in_a_challenge(lan):
    state = dealt("IF draw THEN action ELSE 1<")
    state.rules = with_actions(state.rules, [challenge("sum", 2)])
    ada, bob, cat = seated(lan, state, TIMING)
    play(cat, moves.DRAW, moves.apply(0))
    task = cat.latest().trial.task
    save, _ = kill_host(ada, bob, cat)
    trial = wait_for(lambda: cat.latest().trial)
    assert (trial.task, trial.waiting) == (task, (2,))
    cat.send(requests.AnswerChallenge(2, trial.serial, task.challenge.imitate(task, True, Random(1))))
    assert [verdict.done for verdict in wait_for(lambda: events_of(save, Judged))] == [True]
    finish(save, bob, cat)


def killed_while_its_own_seat_is_secretly_asked_about_cheat(lan):
    ada, bob, cat = seated(lan, dealt("IF draw THEN gain_token all"), TIMING)
    play(cat, moves.DRAW, moves.apply(0))
    assert cat.latest().view.question == CheatQuestion(SOMEONE)
    save, first = kill_host(ada, bob, cat)
    assert first.state.question == CheatQuestion(0)
    wait_for(lambda: bob.latest().views[1].question == CheatQuestion(1))
    play(bob, moves.ALLOW)
    wait_for(lambda: cat.latest().view.run is None)
    assert cat.latest().view.tokens[1] == 10
    finish(save, bob, cat)


def killed_between_two_copies_of_one_update(lan):
    ada, bob, cat = seated(lan, dealt(), TIMING)
    old, view = ada.save(), cat.latest().views[2]
    ada.die_before_telling(2)
    cat.send(requests.Play(2, moves.DRAW, cat.latest().number))
    wait_for(lambda: bob.status().going_on)
    assert (bob.latest().moves, cat.latest().moves) == (1, 0)
    save = go_on(bob, cat)
    assert (assert_carried_on(old, save).ledger.moves, cat.latest().views[2]) == (0, view)
    assert events_of(save, HostChanged) == [HostChanged(1, dealt_again=0b1, moves_lost=1)]
    finish(save, bob, cat)


# A host who is cut off.


def unplugged_with_no_multicast_and_then_back_as_a_guest(lan):
    lan.block_multicast()
    ada, bob, cat = seated(lan, replace(dealt(), active=0), TIMING)
    old = ada.save()
    cat.capture()
    lan.plug("port1", "nomaster")
    save = go_on(bob, cat)
    assert_carried_on(old, save)
    wait_for(lambda: bob.latest().view.asked == 1)
    kept = old.read_bytes()
    lan.plug("port1", "master", "switch")
    newer = wait_for(ada.newer_table)
    assert newer.host_number == 1
    ada.take_seat_at_newer_table()
    assert ada.latest().views[0].hand == saves.read(save).position(-1).state.hands[0]
    finish(save, ada, bob, cat)
    assert old.read_bytes().startswith(kept)
    assert saves.read(old).position(-1).ledger.moves == 0
    first_bytes = {frame[30] for frame in cat.captured() if frame[26:30] == bytes([192, 168, 77, 2])}
    assert first_bytes == {192}, "multicast came through"


def split_in_two_games_that_stay_two_when_it_heals(lan):
    ada, bob, cat = seated(lan, replace(dealt(), active=1), TIMING)
    lan.plug("port3", "nomaster")
    old, save = ada.save(), go_on(cat)
    assert_carried_on(old, save, lost_seats=(0, 1))
    play(bob, moves.DRAW)
    kept = {path: path.read_bytes() for path in (old, save)}
    lan.plug("port3", "master", "switch")
    assert wait_for(ada.newer_table).host_number == 1
    finish(save, cat)
    assert (bob.latest().moves, bob.latest().over) == (1, False)
    finish(old, ada, bob)
    assert [each.host_number() for each in (ada, bob, cat)] == [0, 0, 1]
    assert all(path.read_bytes().startswith(before) for path, before in kept.items())
    assert (events_of(old, HostChanged), bob.save()) == ([], None)


# What the cable shows.


def readable(frames):
    """Every frame, and each TCP stream put together again, since a word may straddle two."""
    streams = defaultdict(bytes)
    for frame in frames:
        if frame[12:14] == b"\x08\x00" and frame[23] == 6:
            segment = frame[34:]
            streams[frame[26:38]] += segment[4 * (segment[12] >> 4) :]
    return b"".join((*frames, *streams.values()))


def secrets_on_the_cable(listener, computers, names):
    """The kinds that its capture shows, of those that it has sent or been sent."""
    computers[0].send(requests.Say("Mind the ladder"))
    wait_for(listener.chat)
    token, shown = listener.token(), readable(listener.captured())
    secrets = {
        "name": [name.encode() for name in names],
        "card": [str(card).encode() for card in listener.latest().view.settings.deck],
        "chat": [b"Mind the ladder"],
        "token": [token, token.hex().encode()],
    }
    return {kind for kind, each in secrets.items() if any(secret in shown for secret in each)}, len(shown)


def captured_with_nothing_to_read(lan):
    computers, names = (
        [Remote(lan, f"pc{number}") for number in (1, 2, 3)],
        ("Adelaide", "Bertrand", "Catherine"),
    )
    ada, bob, cat = computers
    for each in computers:
        each.set_timing(TIMING)
    cat.capture()
    start(computers, dealt(), names)
    play(cat, moves.DRAW)
    first = secrets_on_the_cable(cat, computers, names)
    # The hands that survivors bring cross the same cable.
    save, _ = kill_host(ada, bob, cat)
    finish(save, bob, cat)
    second = secrets_on_the_cable(cat, [bob], names)
    start([bob, cat], dealt(seats=2), ("Bernadette", "Casimir"), is_plain=True)
    plain = secrets_on_the_cable(cat, [bob], ["Casimir"])
    assert (first[0], second[0], plain[0]) == (set(), set(), {"name", "card", "chat", "token"})
    assert min(first[1], second[1]) > 4000


# The commands.


def rulz(lan, computer, *arguments):
    return lan.python(computer, "rulz_qt", *map(str, arguments), stderr=subprocess.PIPE)


def table_of(process):
    """Its address, save and invitation, once it hosts."""
    said = "".join(process.stdout.readline() for _ in range(3))
    found = re.fullmatch(r"Hosting on (\S+)\nSaving to (.+)\nInvitation: (\S+)\n", said)
    assert found, said or process.stderr.read()
    return found[1], Path(found[2]), found[3]


def rulz_host(lan, seats, *options):
    (race := lan.folder / "race.json").write_text(json.dumps(STRAIGHT_RACE))
    return rulz(lan, "pc1", "host", "--set", race, f"--seats={seats}", "--autostart", "--once", *options)


def rulz_bot(lan, computer, where, pace):
    bot = rulz(lan, computer, "bot", where, f"--name={computer}", f"--pace={pace}", "--go-on-after=0.5")
    joined = bot.stdout.readline()
    assert joined.startswith("Joined"), bot.stderr.read()
    return bot, joined.split()[-1]


def last_state(save):
    with suppress(saves.SaveError):
        record = saves.read(save)
        return record.position(-1).state if record else None


def assert_same_last_line(save, *bots):
    endings = [(json.loads(bot.stdout.readlines()[-1]), bot.wait()) for bot in bots]
    assert endings == [(last_line(save), 0)] * len(bots)


def commands_lose_their_host(lan):
    host = rulz_host(lan, 3, "--bots=greedy")
    address, old, invitation = table_of(host)
    (bob, _), (cat, _) = rulz_bot(lan, "pc2", address, 0.2), rulz_bot(lan, "pc3", invitation, 0.2)
    wait_for(lambda: (state := last_state(old)) and state.turn > 1)
    host.kill()
    _, save, _ = table_of(bob)
    assert_same_last_line(save, bob, cat)
    assert_carried_on(old, save)
    assert cat.stderr.readline().startswith("rulz: the host has changed")


def commands_lose_two_hosts_with_no_multicast_and_the_first_returns(lan):
    lan.block_multicast()
    host = rulz_host(lan, 3)
    _, first, invitation = table_of(host)
    # The game waits at Bob's turn for as long as he lives.
    bob, cat, dan = (
        rulz_bot(lan, pc, invitation, pace)[0] for pc, pace in (("pc2", 3600), ("pc3", 0), ("pc4", 0))
    )
    wait_for(lambda: (state := last_state(first)) and state.asked == 0)
    # A step is saved before it is sent. Once the host greets a caller, it has done both.
    assert lan.start("pc1", "bash", "-c", "head -c1 </dev/tcp/192.168.77.1/7859").stdout.read()
    host.kill()
    address, second, _ = table_of(bob)
    assert_carried_on(first, second, lost_seats=())
    kept, returned = first.read_bytes(), rulz(lan, "pc1", "host", "--resume", first, "--once")
    assert "the host has changed" in dan.stderr.readline()
    dan.kill()
    dan, found_at = rulz_bot(lan, "pc4", invitation, 0)
    assert (found_at, returned.wait(), first.read_bytes().startswith(kept)) == (address, 1, True)
    assert f"the game has gone on with another host: pc2, on {address}\n" in returned.stderr.read()
    bob.kill()
    _, third, _ = table_of(cat)
    assert_same_last_line(third, cat, dan)
    assert_carried_on(second, third)
    assert saves.read(third).seating.hosting.host_number == 2


#: More would end no sooner on two cores, and would starve the tests that run beside them.
AT_ONCE = 7
#: The longest first.
TRIALS = (
    commands_lose_two_hosts_with_no_multicast_and_the_first_returns,
    commands_lose_their_host,
    split_in_two_games_that_stay_two_when_it_heals,
    unplugged_with_no_multicast_and_then_back_as_a_guest,
    captured_with_nothing_to_read,
    killed_at_a_rest,
    killed_in_mid_rule,
    killed_in_a_vote,
    killed_in_a_challenge,
    killed_while_its_own_seat_is_secretly_asked_about_cheat,
    killed_between_two_copies_of_one_update,
)


@pytest.fixture(scope="module")
def running(request):
    """Those that were selected. The processes are killed first, which ends any thread that waits for one."""
    chosen = [item.callspec.params["trial"] for item in request.session.items if item.path == request.path]
    with ThreadPoolExecutor(AT_ONCE) as pool, ExitStack() as stack:
        try:
            lans = [Lan(stack, 4) for _ in chosen]
        except OSError as error:
            pytest.skip(f"network namespaces cannot be made here: {error}")
        yield {trial: pool.submit(trial, lan) for trial, lan in zip(chosen, lans, strict=True)}


@pytest.mark.parametrize("trial", TRIALS)
def test_host(running, trial):
    running[trial].result()
