from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import engine, moves, sets
from core.bits import members
from core.chance import RandomChance
from core.events import CardResolving, Climbed, Landed, RuleApplied, TokensChanged, TokensPassed, Walked
from core.moves import Kind
from core.questions import ClimbQuestion
from core.view import view_of
from core.words.grammar import signed
from core.words.language import load
from core.words.voice import Voice
from net.presenter.offer import Tone
from net.presenter.rolls import NEW_RULE, work_out
from tests.support import random_games
from tests.support.positions import position, seat_and_move
from tests.support.steps import finished

NAMES = ("Ada", "Ben", "Cleo", "Dov", "Eli", "Fay")


def rolls_in(state, draft=None):
    view, voice = view_of(state, state.active), Voice(load("en"), NAMES, state.active)
    return finished(work_out(view, draft, voice))


def gist(roll):
    return " / ".join(phrase.text for phrase in roll.gist)


def test_each_face_is_followed_through_the_whole_chain():
    rules = [
        "IF green THEN 3>",
        "IF orange THEN lose_token",
        "IF lose_token THEN draw",
        "IF purple THEN roll>",
    ]
    dice = rolls_in(position({"at": "1:7", "tokens": 2}, rules=rules, deck=["red/1"] * 3)).dice
    assert [(gist(roll), roll.tone, roll.sure, roll.rules) for roll in dice] == [
        ("Yellow square", Tone.PLAIN, True, ()),
        ("On the ladder", Tone.GOOD, True, (1,)),
        (f"{signed(-1)} token / +1 card", Tone.PLAIN, True, (2, 3)),
        ("Roll again", Tone.PLAIN, False, (4,)),
        ("On the ladder", Tone.GOOD, True, ()),
        ("+1 token", Tone.GOOD, True, ()),
    ]
    assert dice[2].details.splitlines() == [
        "With a 3: you will move forward 3 squares to an orange square.",
        "Rule 2: you will lose a token.",
        "Rule 3: you will draw a card.",
    ]


@pytest.mark.parametrize(
    ("rules", "short", "said"),
    [
        (["IF 1 THEN 1>", "IF red THEN 2<"], "You will choose", "Then you choose one of these:"),
        (["IF 1 THEN 1< UNLESS roll>"], "You will choose", "follow the rule, or roll"),
        (["IF 1 THEN action ELSE 1<"], "Try an Action", "whether you manage the Action"),
        (["IF 1 THEN 1< UNLESS action"], "Try an Action", "its UNLESS offers a way out"),
        (["IF 1 THEN gain_token roll<"], "Roll again", "depends on that roll"),
        (["IF 1 THEN take_token"], "+1 token", "may throw their tokens away"),
        (["IF 1 THEN take_card"], "+1 card", "You choose the other player"),
        (["IF 1 THEN draw all"], "+1 card", "may hold Cheat"),
        (["IF 1 THEN take_card", "IF give_card THEN 1>"], "Up to others", "depends on another player"),
        (["IF 1 THEN take_token" + " x2" * 10], "A long chain", "too long to work out"),
    ],
)
def test_a_choice_or_more_luck_is_named(rules, short, said):
    other = {"at": "1:9", "hand": ["red/1"], "tokens": 1000}
    roll = rolls_in(position({}, other, other, rules=rules, deck=["red/1"] * 5)).dice[0]
    assert (gist(roll), roll.sure) == (short, False)
    assert said in roll.details


def test_climbing_is_said_to_be_a_choice_and_the_last_ladder_a_win():
    climb = rolls_in(position({"at": "1:12"})).dice[0]
    assert (gist(climb), climb.details.splitlines()[-1]) == (
        "You can climb",
        "This is if you choose to climb.",
    )
    assert gist(rolls_in(position({"at": "3:2"})).dice[0]) == "You win!"
    with_a_choice = position({"at": "3:0", "tokens": 3}, rules=["IF 1 THEN 1<", "IF roll THEN 3>"])
    assert gist(rolls_in(with_a_choice).dice[0]) == "You may win!"


@pytest.mark.parametrize(
    ("at", "effect", "words", "tone"),
    [
        ("1:11", "1<", "Misses the ladder", Tone.BAD),
        ("1:10", "1>", "On the ladder", Tone.GOOD),
        ("1:5", "3>", "+3 squares", Tone.PLAIN),
        ("1:5", "3<", f"{signed(-3)} squares", Tone.PLAIN),
        ("1:5", "3< gain_token", f"{signed(-3)} squares / +1 token", Tone.PLAIN),
    ],
)
def test_a_move_is_good_or_bad_only_if_its_words_say_why(at, effect, words, tone):
    roll = rolls_in(position({"at": at}, rules=[f"IF 1 THEN {effect}"])).dice[0]
    assert (gist(roll), roll.gist[0].tone, roll.tone) == (words, tone, tone)


@pytest.mark.parametrize(
    ("rule", "warning"),
    [("IF draw THEN 1>", "set off rule 1"), ("IF draw red THEN 1>", "change some"), ("IF red THEN 1>", "")],
)
def test_the_dice_say_when_a_draw_would_make_them_untrue(rule, warning):
    rolls = rolls_in(position(rules=[rule], deck=["red/1"]))
    assert warning in rolls.warning
    assert bool(rolls.warning) == ("without drawing" in rolls.title) == bool(warning)


def test_a_draft_pushes_the_oldest_rule_out_and_the_others_keep_the_numbers_on_show():
    rules = ["IF 1 THEN draw", "IF 2 THEN gain_token", "IF 4 THEN 1> UNLESS green"]
    state = position({"hand": ["red/3", "blue/4"]}, rules=rules, settings={"table_size": 3})
    dice = rolls_in(state, seat_and_move(state, "create IF 3 THEN 4>")[1]).dice
    assert [roll.rules for roll in dice[:3]] == [(), (2,), (NEW_RULE,)]
    assert "Your new rule: you will move forward 4 squares" in dice[2].details
    assert "escape rule 3" in dice[3].details


@pytest.mark.parametrize(("draft", "first"), [("IF draw THEN 4>", [5]), ("IF draw THEN roll>", [])])
def test_what_a_draft_does_at_once_comes_before_the_roll(draft, first):
    state = position({"hand": ["draw/3", "roll/4"]}, deck=["red/1"], moves=["draw"])
    rolls = rolls_in(state, seat_and_move(state, f"create {draft}")[1])
    assert [roll.square for roll in rolls.dice[:1]] == first


def test_plus_and_cheat_change_the_dice():
    state = position({"hand": ["plus/cheat", "blue/4"]}, rules=["IF 1 THEN 1>"])
    drafts = (None, *(seat_and_move(state, text)[1] for text in ("plus 1 THEN 4>", "cheat 1")))
    assert [rolls_in(state, draft).dice[0].square for draft in drafts] == [2, 6, 1]


class Luck(RandomChance):
    face = 0

    def roll(self):
        face, self.face = self.face, 0
        return face or super().roll()


def played_out(state, move, chance, rng):
    """With the real hidden cards, and any answer at all, except that the player climbs and does not cheat."""
    seat = state.active
    log = engine.apply(state, seat, move, chance)
    while state.winner is None and (state.question or state.triggered):
        question = state.question
        if question is None:
            answer = moves.apply(rng.choice(members(state.triggered)))
        elif isinstance(question, ClimbQuestion) and question.seat == seat:
            answer = moves.CLIMB
        else:
            answer = rng.choice(engine.legal(state, question.seat))
        log += engine.apply(state, state.asked, answer, chance)
    return log


def check(roll, start, end, log):
    seat = start.active
    table = {rule.serial: number for number, rule in enumerate(start.rules, 1)}
    applied = [end.rules[event.row].serial for event in log if isinstance(event, RuleApplied)]
    assert roll.rules == tuple(table.get(serial, NEW_RULE) for serial in applied)
    assert roll.square == end.squares[seat]
    assert (gist(roll) == "You win!") == (end.winner == seat)
    path = Walked | Climbed | Landed | TokensChanged | TokensPassed | CardResolving
    assert [each for each in roll.events if isinstance(each, path)] == [
        each for each in log if isinstance(each, path)
    ]


def test_whatever_is_called_sure_is_what_the_engine_then_does():
    seen, standard = Counter(), replace(sets.standard(), starting_hand=4)
    for seed in range(10):
        game = (random_games.CROWDED if seed % 2 else standard, 2 + seed % 5, seed)
        for state, seat, move, _, _, rng in random_games.steps(game):
            drafted = move.kind in (Kind.CREATE, Kind.PLUS, Kind.CHEAT)
            at_rest = state.question is None and not state.has_rolled and seat == state.active
            if not at_rest or not (drafted or (move in (moves.DRAW, moves.ROLL) and not state.triggered)):
                continue
            rolls = rolls_in(state, move if drafted else None)
            for roll in filter(lambda roll: roll.sure, rolls.dice):
                end, chance = state.copy(), Luck(Random(rng.random()))
                if drafted:
                    played_out(end, move, chance, rng)
                if draws := not rolls.warning and moves.DRAW in engine.legal(end, seat):
                    played_out(end, moves.DRAW, chance, rng)
                tokens, cards, chance.face = end.tokens[seat], len(end.hands[seat]), roll.face
                check(roll, state, end, played_out(end, moves.ROLL, chance, rng))
                changes = {"token": end.tokens[seat] - tokens, "card": len(end.hands[seat]) - cards}
                for thing, change in changes.items():
                    if thing in gist(roll):
                        assert f"{signed(change)} {thing}" in gist(roll)
                        seen[thing] += 1
                seen.update(drafted=drafted, draws=draws, chains=len(roll.rules) > 1)
    assert min(seen[kind] for kind in ("token", "card", "drafted", "draws", "chains")) >= 10, seen
