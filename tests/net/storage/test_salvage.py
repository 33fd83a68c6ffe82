"""A damaged save offers the latest position that can be rebuilt, and never one that did not happen."""

from random import Random

import pytest

from core import engine, moves
from core.codec import lines
from core.questions import VerdictQuestion
from net.client import local
from net.client.playback import Playback
from net.messages.notices import Update
from net.presenter import hindsight
from net.storage import paths, saves
from net.storage.saves import SaveError, SaveProblem
from net.storage.saves.record import SNAPSHOT_EVERY
from net.table.game import Game
from tests.support import network
from tests.support.network import Seen
from tests.support.paths import FIXTURES
from tests.support.recorded import recorded

HOSTED = (FIXTURES / "old-lobby-line-damaged.rulz").read_bytes()
STEPS = 80


@pytest.fixture
def path():
    paths.saves_dir().mkdir(parents=True)
    return paths.saves_dir() / "game.rulz"


@pytest.fixture(scope="module")
def game():
    return recorded(steps=STEPS)


def offered(path, data):
    """What is salvaged, having checked that the error and the listing say the same, and that it is sound."""
    path.write_bytes(data)
    with pytest.raises(SaveError) as caught:
        saves.read(path)
    record = saves.read(path, salvage=True)
    assert caught.value.problem is saves.unfinished().problem is SaveProblem.DAMAGED
    assert caught.value.last_good_round == record.position(-1).state.round
    assert path.read_bytes() == data
    path.write_bytes(b"".join(record.lines))
    return saves.read(path)


def flipped(line, at=30, bits=1):
    return line[:at] + bytes([line[at] ^ bits]) + line[at + 1 :]


def spoilt(record, *numbers):
    return b"".join(b"spoilt\n" if at - 3 in numbers else line for at, line in enumerate(record.lines))


async def test_a_replaced_lobby_line_costs_nothing(path):
    path.write_bytes(HOSTED.replace(b"oqtions", b"options"))
    whole = saves.read(path)
    for data in (HOSTED, HOSTED.replace(b"oqtions", b"\0" * 7)):
        record = offered(path, data)
        assert (record.seating, record.number) == (whole.seating, whole.number)
        assert record.position(-1) == whole.position(-1)
    path.write_bytes(HOSTED)
    table = await network.resume(path, salvage=True, port=0)
    assert (table.room.hosting.table, table.client.latest.number) == ("28f653f06f09d931", whole.number)


def test_one_wrong_byte_in_what_a_game_starts_with_is_mended(path):
    whole, rng = recorded(steps=3), Random(0)
    data = b"".join(whole.lines)
    ends = [at for at, byte in enumerate(data) if byte == ord("\n")]
    for at in [0, 5, 12, 19, 20, 21, *ends, *rng.sample(range(22, ends[3]), 15)]:
        record = offered(path, flipped(data, at, 0x80 | rng.randrange(0x80)))
        assert (record.header, record.seating) == (whole.header, whole.seating), at
        assert record.position(-1) == whole.position(-1), at


@pytest.mark.parametrize(
    ("lost", "last"), [((0,), 79), ((5,), 79), ((5, 6, 40), 79), ((5, 70), 69), ((5, 64), 4), ((79,), 78)]
)
def test_a_later_snapshot_makes_up_for_lost_steps(game, path, lost, last):
    record = offered(path, spoilt(game, *lost))
    assert (record.number, record.position(-1)) == (last, game.position(last))
    assert lost[0] == 0 or record.position(lost[0] - 1) == game.position(lost[0] - 1)


HARMLESS = {
    "joined": lambda rows: [*rows[:70], rows[70].rstrip(), *rows[71:]],
    "doubled": lambda rows: [*rows[:71], *rows[68:]],
    "swapped": lambda rows: [*rows[:70], rows[71], rows[70], *rows[72:]],
    "zeros between": lambda rows: [*rows[:70], bytes(512), *rows[70:]],
    "conflict marks": lambda rows: [*rows[:70], b"<<<<<<<\n", *rows[70:], b">>>>>>>\n"],
    "carriage returns": lambda rows: [row.replace(b"\n", b"\r") for row in rows],
    "another game after": lambda rows: rows + recorded(2, steps=STEPS + 5).lines,
}


@pytest.mark.parametrize("harm", HARMLESS)
def test_every_intact_line_is_found(game, path, harm):
    record = offered(path, b"".join(HARMLESS[harm](game.lines)))
    assert b"".join(record.lines) == b"".join(game.lines)


@pytest.mark.parametrize("blank", [b"\n", b"\r\n", b" \t\n"])
async def test_blank_lines_are_not_damage(game, path, blank):
    data = b"\xef\xbb\xbf" + blank + blank.join(game.lines) + blank * 2
    path.write_bytes(data)
    assert (saves.unfinished().problem, saves.unfinished().round) == (None, game.position(-1).state.round)
    again = Seen(local.resume(path)).autoplay()
    await network.until(lambda: again.latest.number > STEPS)
    again.close()
    assert path.read_bytes().startswith(data)
    assert len(saves.read(path)) > STEPS


@pytest.mark.parametrize("end", [b"", b" ", b"\ntorn", b"\n" + bytes(99) + b"}\n"])
async def test_the_last_whole_step_is_kept_however_the_file_ends(game, path, end):
    path.write_bytes(b"".join(game.lines).rstrip() + end)
    assert len(saves.read(path)) == STEPS
    again = Seen(local.resume(path)).autoplay()
    await network.until(lambda: again.latest.number > STEPS)
    assert saves.read(path).number == again.latest.number


def test_seats_that_no_line_tells_of_go_to_nameless_people(game, path):
    record = offered(path, spoilt(game, -1))
    assert record.position(-1) == game.position(-1)
    assert [(player.name, player.bot) for player in record.players] == [("", None)] * 4
    rows = HOSTED.splitlines(keepends=True)
    record = offered(path, b"".join([*rows[:6], b"spoilt\n", *rows[7:]]))
    assert [(player.name, player.pawn) for player in record.players] == [("v1", 0), ("v1", 1), ("", 2)]


def test_nothing_is_offered_without_a_header(game, path):
    path.write_bytes(spoilt(game, -2))
    with pytest.raises(SaveError) as caught:
        saves.read(path, salvage=True)
    assert (caught.value.problem, caught.value.last_good_round) == (SaveProblem.DAMAGED, None)


def with_undos(seed):
    """A record, and its state after each step."""
    record, rng = recorded(seed, steps=1), Random(seed)
    game = Game(record, seed)
    states = [game.state]
    while len(record) < SNAPSHOT_EVERY + 12 and not game.over:
        if rng.random() < 0.1 and (index := record.last_decision()) is not None:
            game.rewind(index)
        else:
            asked, is_verdict = game.state.asked, isinstance(game.state.question, VerdictQuestion)
            move = moves.DONE if is_verdict else rng.choice(engine.legal(game.state, asked))
            game.play(asked, move, decision=rng.random() < 0.6)
        states.append(game.state)
    return record, states


def test_lost_lines_among_undos_give_only_positions_that_happened(path):
    record, states = with_undos(4)
    undos = [at - 3 for at, line in enumerate(record.lines) if b"rewind" in line]
    snapshot = max(at - 3 for at, line in enumerate(record.lines) if b"snapshot" in line)
    assert undos[0] < snapshot < undos[-1]
    for lost in [undos[0], undos[0] - 1, *undos[-3:], undos[-1] - 1]:
        found = offered(path, spoilt(record, lost))
        assert all(found.position(index).state in states for index in range(len(found))), lost
        assert lost >= snapshot or found.position(-1).state == states[-1], lost


async def test_a_replay_jumps_over_what_is_lost_and_has_a_review(game, path):
    record = offered(path, spoilt(game, 5))
    playback, updates = Playback(record, 4), []
    playback.client.subscribe(updates.append)
    playback.step(1)
    assert playback.index > SNAPSHOT_EVERY
    assert [(type(update), update.fresh) for update in updates] == [(Update, True)]
    assert hindsight.review_of(lambda seat: hindsight.recorded(record, seat), ()).points


def test_a_step_number_far_ahead_fills_only_so_much(game, path, monkeypatch):
    monkeypatch.setattr(saves.salvage, "MOST_FILLED", 10)
    far = lines.to_line({**lines.from_line(game.lines[3 + SNAPSHOT_EVERY]), "number": 2**40})
    record = offered(path, b"".join([*game.lines[:5], far]))
    assert (len(record), record.position(-1).state) == (13, game.position(SNAPSHOT_EVERY).state)
