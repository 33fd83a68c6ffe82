import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

from core import bots, engine, events, moves, sets
from core.chance import RandomChance
from core.moves import Kind
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import events_for, view_of
from core.words.language import load
from core.words.names import card_name, square_name
from net.client import Client, Link
from net.messages.events import SeatGiven
from net.messages.notices import Chat, Update
from net.messages.players import Player
from net.messages.requests import HandToBot, TakeSeatBack
from net.presenter import recap
from net.presenter.shown_position import ShownPosition
from tests.support.network import until
from tests.support.positions import position
from tests.support.readers import Lan, Reader, in_a_loop, let_the_table_answer
from tests.support.samples import assert_clean

NAMES = ("Ada", "Ben", "Cleo", "Dov", "Eli", "Fay")
GAINS = ("gave you", "let you steal", "made you draw", "earned you", "gained", "drew")
VERBS = (
    "from you",
    "gave you",
    "let you steal",
    "throw",
    "give away",
    "discard",
    "lose",
    "draw",
    "earned",
    "back",
)
EFFECTS = "take_card give_card take_token give_token draw discard gain_token lose_token 3< roll>"
THEFT = {"rules": ["IF roll THEN take_card"], "dice": [1, 2, 3]}


class Nowhere(Link):
    def send(self, request):
        pass

    def close(self):
        pass


def update_for(seats, state, happened=(), *, number=0, fresh=False):
    return Update(
        number,
        view_of(state, None),
        {seat: view_of(state, seat) for seat in seats},
        tuple(events_for(happened, seats)),
        fresh,
        players=tuple(Player(name, seat) for seat, name in enumerate(NAMES[: len(state.hands)])),
        seats=seats,
    )


def reader_of(update, code="en"):
    client = Client(Nowhere())
    client.receive(update)
    return Reader(client, code)


def recap_of(reader):
    return recap.of(reader.presenter, reader.log)


def told(reader):
    return [line.wordings[0] for line in recap_of(reader).lines]


def steps(seed):
    """Of a random game, which begins with rules that reach every player."""
    rng = Random(seed)
    chance = RandomChance(rng)
    state, _ = engine.new_game(replace(sets.standard(), starting_hand=3, table_size=7), 2 + seed % 5, chance)
    state.rules = tuple(
        Rule(parse_columns(f"IF {face} THEN {effect} all"), serial=face)
        for face, effect in enumerate(rng.sample(EFFECTS.split(), 6), 1)
    )
    state.rules_made, state.tokens = 6, [2] * len(state.hands)
    while state.winner is None and state.round < 6:
        before, seat = state.copy(), state.asked
        move = bots.think("random", view_of(state, seat), rng).move
        yield before, seat, move, engine.apply(state, seat, move, chance), state.copy()


def waits(seed):
    """Yields Ada's reader as each of her turns starts, the steps since her last, and the game's events."""
    reader, waited, past, heard = None, None, [], 0
    for number, (before, seat, move, happened, after) in enumerate(steps(seed), 1):
        reader = reader or reader_of(update_for((0,), before, fresh=True))
        past += happened
        if waited is not None:
            waited.append((before, seat, move, after))
        if after.turn != before.turn and before.active == 0:
            waited = []
        elif after.turn != before.turn and after.active == 0 and waited:
            reader.presenter.client.receive(update_for((0,), after, past[heard:], number=number))
            heard = len(past)
            yield reader, waited, past


def amount(pattern, text):
    return sum(int(found) if found.isdigit() else 1 for found in re.findall(pattern, text))


def steps_in(text):
    return amount(r"forward (\w+) square", text) - amount(r"back (?!to)(\w+) square", text)


def is_gain(words):
    return words.startswith(GAINS) or (words.startswith("stole") and not words.endswith("from you"))


def check_what_was_done_to_the_reader(lines, waited, seen):
    english = load("en")
    cards, tokens = Counter(), 0
    for before, seat, move, after in waited:
        by_choice = move.kind in (Kind.DISCARD, Kind.DROP_TOKEN) and before.question is None
        if not (seat == 0 and by_choice):
            cards.update(card_name(english, card) for card in after.hands[0])
            cards.subtract(card_name(english, card) for card in before.hands[0])
            tokens += after.tokens[0] - before.tokens[0]
        if seat == 0 and move.kind is Kind.CHEAT:
            cards[card_name(english, after.discards[len(before.discards)])] += 1
    drawn = 0
    to_you = [words for line in lines for words in line.to_you]
    for line in lines:
        assert all(words in line.wordings[0] for words in line.to_you)
        for loss in (
            words for words in line.to_you if not is_gain(words) and not re.match("moved|took", words)
        ):
            assert re.sub(r"(squares?) to .*", r"\1", loss) in line.wordings[-1]
    for words in to_you:
        sign = 1 if is_gain(words) else -1
        for name in re.findall("“(.*?)”", words):
            cards[name] -= sign
        drawn += amount(r"(?:draw|drew) (\w+) card", words)
        tokens -= sign * amount(r"(a|\d+) token", words)
        seen.update(verb for verb in VERBS if verb in words)
    assert cards.total() == drawn
    assert not -cards
    board, start, end = waited[0][0].settings.board, waited[0][0].squares[0], waited[-1][3].squares[0]
    if board.floor_of[start] == board.floor_of[end]:
        assert (tokens, board.step(start, steps_in(" ".join(to_you)))) == (0, end)
    else:
        assert any(f"floor {board.floor_of[end] + 1}" in words for words in to_you)
    assert start == end or any(square_name(english, board, end) in words for words in to_you)


def check_each_players_own_doings(lines, waited, seen):
    before, after = waited[0][0], waited[-1][3]
    board = after.settings.board
    assert [line.seat for line in lines if line.seat] == list(range(1, len(after.hands)))
    for line in (line for line in lines if line.seat):
        text, start, end = line.wordings[0], before.squares[line.seat], after.squares[line.seat]
        for words in line.to_you:
            text = text.replace(words, "")
        climbed = board.floor_of[end] > board.floor_of[start]
        assert (f"climbed to floor {board.floor_of[end] + 1}" in line.wordings[-1]) == climbed
        if walked := steps_in(text):
            assert board.step(start, walked) == end
        assert ("ladder" in text) <= (end in board.ladders)
        net = amount(r"gained (\w+) token", text) - amount(r"lost (\w+) token", text)
        if net and not line.to_you and "stole" not in text:
            assert net == after.tokens[line.seat] - (0 if climbed else before.tokens[line.seat])
        new = [
            row + 1
            for row, rule in enumerate(after.rules)
            if rule.author == line.seat and rule.serial > before.rules_made
        ]
        invented = re.search(r"invented rules? ((\d+|, | and )+)", text)
        if invented:
            assert [int(number) for number in re.findall(r"\d+", invented[1])] == new
        assert set(new) <= set(line.rules)
        assert "invented" in line.wordings[-1] or not new
        seen.update({"climbed": climbed, "steps": bool(walked), "net": bool(net), "new": bool(invented)})


def test_the_lines_say_what_the_engine_did():
    seen = Counter(dict.fromkeys(VERBS, 0))
    for reader, waited, _ in (wait for seed in range(20) for wait in waits(seed)):
        check_what_was_done_to_the_reader(recap_of(reader).lines, waited, seen)
        check_each_players_own_doings(recap_of(reader).lines, waited, seen)
    assert min(seen.values()) > 0, seen


def test_a_reader_who_comes_back_is_told_the_same_in_any_language_and_can_watch_it_again(language):
    for reader, waited, past in (wait for seed in (3, 4) for wait in waits(seed)):
        before, after = waited[0][0], waited[-1][3]
        back = reader_of(update_for((0,), after, past[-300:], number=9, fresh=True), language.code)
        reader.presenter.speak(language)
        reader.log.retell(reader.presenter.display.roster)
        assert recap_of(back) == recap_of(reader)
        for line in recap_of(back).lines:
            for wording in line.wordings:
                assert_clean(wording, language)
        rerun = recap.rerun(back.presenter, back.log)
        then = replace(ShownPosition.of(update_for((), before)), face=0)
        if any(isinstance(event, events.Reshuffled) for event in rerun.events):
            then.discards = ()
        assert (rerun.position, rerun.squares) == (then, tuple(before.squares))
        for event in rerun.events:
            rerun.position.follow(event)
        assert (rerun.position.tokens, rerun.position.rules) == (after.tokens, list(after.rules))


async def play(reader, *played):
    for move in played:
        reader.presenter.show_hand(reader.presenter.seat.awaited)
        reader.presenter.play(move)
        await let_the_table_answer(20)


def test_a_recap_that_cannot_reach_back_to_the_readers_turn_does_not_claim_to():
    _, waited, past = next(waits(4))
    starts = [at for at, event in enumerate(past) if isinstance(event, events.TurnStarted)]
    for reach, title in ((6, "Since your last turn"), (3, "The last turns")):
        recent = past[starts[-reach] - 1 :]
        shown = recap_of(
            reader_of(replace(update_for((0,), waited[-1][3], recent, number=9, fresh=True), moves=9))
        )
        assert shown.title == title


@in_a_loop
async def test_each_reader_is_told_of_a_theft_only_what_they_may_know():
    lan = Lan({"tokens": 1}, {"hand": ["red/1"]}, {}, **THEFT)
    ada, ben, cleo, watcher = *lan.readers, lan.watch("Zoe")
    await play(ada, moves.ROLL, moves.apply(0), moves.END)
    assert told(ben) == ["Ada stole the card “Red / Score 1” from you and moved forward one square"]
    assert told(cleo) == told(watcher) == ["Ada stole a card from Ben and moved forward one square"]
    shown = [recap_of(each) for each in (ada, ben, cleo, watcher)]
    assert [each.title for each in shown] == ["", *["Before your first turn"] * 2, "The last turns"]
    assert [each.leads for each in shown] == [each.may_watch for each in shown] == [False, True, False, False]
    assert shown[1].lines[0].rules == (1,)


@in_a_loop
async def test_a_shared_screen_names_a_stolen_card_only_once_its_owner_looks():
    (screen,) = Lan({"tokens": 1}, {"hand": ["red/1"]}, keys="aa", **THEFT).readers
    await play(screen, moves.ROLL, moves.apply(0), moves.END)
    assert recap_of(screen).title == "Ben — Before your first turn"
    assert recap_of(screen).lines[0].to_you == ("stole a card from you",)
    passed = [each for each in recap.rerun(screen.presenter, screen.log).events if hasattr(each, "giver")]
    assert [each.card for each in passed] == [None]
    screen.presenter.show_hand(1)
    assert recap_of(screen).lines[0].to_you == ("stole the card “Red / Score 1” from you",)
    assert not any("Red" in each.line.text for each in screen.log.last_lines(20))


@in_a_loop
async def test_the_square_goes_first_then_a_harmless_effect_and_never_a_climb_or_a_loss():
    _, ben = Lan({}, {}).readers
    board = ben.presenter.display.update.view.settings.board
    foot, top = next(iter(board.ladders.items()))
    for event in (
        *(
            events.Rolled(0, 1),
            events.Climbed(0, foot, top, 0, 0),
            events.RuleCreated(0, 0, Rule(parse_columns("IF 1 THEN draw"))),
        ),
        *(events.RuleApplied(0, 0), events.Drew(1, None), events.Walked(1, 3, -2, 1), events.RuleEnded(0, 0)),
        events.TurnStarted(1, 1),
    ):
        ben.log.tell(event, ben.presenter.display.roster)
    news = "invented rule 1 and climbed to floor 2"
    assert recap_of(ben).lines[0].wordings == (
        f"Ada sent you back 2 squares to a red square, made you draw a card, {news}",
        f"Ada sent you back 2 squares, made you draw a card, {news}",
        f"Ada sent you back 2 squares, {news}",
    )


@in_a_loop
async def test_it_leads_at_each_question_in_another_players_turn():
    ada, ben, cleo = Lan(
        {}, {"tokens": 2}, {}, rules=["IF roll THEN take_token 2> take_token"], dice=[1]
    ).readers
    await play(ada, moves.ROLL, moves.apply(0))
    assert (recap_of(ben).leads, told(ben), told(cleo)) == (True, ["Ada moved forward one square"], [])
    await play(ben, moves.ALLOW)
    assert told(ben) == ["Ada stole a token from you and moved forward 3 squares"]
    await play(ben, moves.ALLOW)
    assert not recap_of(ben).leads


@in_a_loop
async def test_it_leads_until_the_roll_with_the_newest_chat_in_sight():
    ada, ben = Lan({}, {}, dice=[1, 2]).readers
    ben.log.tell(Chat(0, "Ada", "Hurry", pawn=0), ben.presenter.display.roster)
    await play(ada, moves.ROLL, moves.END)
    await play(ben, moves.DRAW)
    assert (recap_of(ben).leads, recap_of(ben).latest.line.text) == (True, "Ada: “Hurry”")
    await play(ben, moves.ROLL)
    assert (recap_of(ben).leads, recap_of(ben).may_watch) == (False, True)
    ben.presenter.wants_foresight = False
    assert recap_of(ben) == recap.Recap()


@in_a_loop
async def test_the_log_and_the_recap_say_that_a_bot_stood_in():
    lan = Lan({}, {}, dice=[1, 2, 3, 4, 5])
    ada, ben = lan.readers
    ben.presenter.send(HandToBot(1))
    for _ in range(2):
        await play(ada, moves.ROLL, moves.END)
        await until(lambda: ada.presenter.display.update.view.active == 0, step=0)
    assert told(ada) == ["Ben had a bot stand in and moved forward 4 squares"]
    assert "A bot plays for Ben." in [each.line.text for each in ada.log.last_lines(5)]
    ben.presenter.send(TakeSeatBack(1))
    await play(ada, moves.ROLL, moves.END)
    assert (recap_of(ben).title, told(ben)[0]) == ("The last turns", "You had a bot stand in")


def test_a_turn_played_before_its_seat_changed_hands_is_told_of_its_last_owner():
    state, chance = position({}, {}, dice=[1]), RandomChance(Random(1))
    reader = reader_of(update_for((0,), state, fresh=True))
    for number, (seat, move) in enumerate(product((0, 1), (moves.ROLL, moves.END)), 1):
        happened = engine.apply(state, seat, move, chance)
        reader.presenter.client.receive(update_for((0,), state, happened, number=number))
    assert [line.name for line in recap_of(reader).lines] == ["Ben"]
    given = replace(update_for((0,), state, number=5), events=(SeatGiven(1, "Zed", "Ben"),))
    reader.presenter.client.receive(replace(given, players=(Player("Ada", 0), Player("Zed", 1))))
    assert [line.name for line in recap_of(reader).lines] == ["Ben"]
