"""`rulz sim` judges Actions with `Umpire`, and a table with `Judge`. Given the same luck, they agree.

A game is played at a table, then again by the simulation with the table's dice, coins, slips and choices.
"""

from collections import Counter, deque
from dataclasses import replace
from random import Random

import pytest

from core import bots, engine
from core.actions import NOTICED_KINDS, challenge, free_text, reaction, slow, word
from core.bots import action_skill, simulation
from core.challenges import CHALLENGES, Outcome
from core.events import Declared, Judged, Rolled
from core.levels import BotName
from core.listening import listened_for
from core.moves import Kind
from net.messages.events import ChallengePlayed, CoinTossed, Noticed
from tests.support.actions import with_actions
from tests.support.network import bot, position, settle, solo

NOTICED = [word("oui"), word("non"), reaction("cry"), slow(5)]
TEXT = [free_text("Sing")]
GAMES = [challenge(name, difficulty) for name in CHALLENGES for difficulty in (1, 2)]
#: Each rule, and what its Actions are drawn from.
RULES = [
    ("IF action THEN 1>", [NOTICED + TEXT]),
    ("IF action THEN gain_token", [NOTICED]),
    ("IF action action THEN 2<", [NOTICED, NOTICED + TEXT]),
    ("IF roll THEN action ELSE 1<", [GAMES + TEXT]),
    ("IF roll THEN action action x2 ELSE 2<", [GAMES + TEXT, GAMES]),
    ("IF 3 THEN action all", [GAMES + TEXT]),
    # The noticed one is first: the umpire spends luck on a challenge that the table would not even set.
    ("IF roll THEN 2< UNLESS action action", [NOTICED[:3], GAMES + TEXT]),
]
#: Together, these ask for a verdict out of turn.
PAIR = [("IF roll THEN take_card give_card", []), ("IF take_card THEN 1< UNLESS action", [NOTICED[:3]])]


class Enough(Exception):
    pass


class SameLuck:
    def __init__(self, events):
        self.rolls = deque(event.face for event in events if isinstance(event, Rolled))
        played = [event.outcome for event in events if isinstance(event, ChallengePlayed)]
        self.picks = {
            2: deque(event.heads for event in events if isinstance(event, CoinTossed)),
            100: deque(0 if each is Outcome.WON else 99 for each in played if each is not Outcome.TIED),
        }

    def roll(self):
        return self.rolls.popleft()

    def pick(self, count):
        return 0 if count == 1 else self.picks[count].popleft()

    def shuffle(self, cards):
        return cards


def start_of(seed):
    """With one card, so no rule is laid; and after a roll, since a simulation starts with no rules."""
    rng = Random(seed)
    rules = rng.sample(RULES, 4) + PAIR * (seed % 2)
    state = position(3, [text for text, _ in rules], ["red/3"], deck=(), has_rolled=True)
    actions = [rng.choice(pool) for _, pools in rules for pool in pools]
    return replace(state, rules=with_actions(state.rules, actions))


async def at_a_table(state, levels, seed, patch):
    """Its events, and each call for a bot's choice and for its slips."""
    ponder, deeds, choices, slips = bots.ponder, action_skill.deeds, deque(), deque()

    def choose(level, view, rng):
        choices.append((level, view, next(ponder("random", view, rng))))
        yield choices[-1][-1]

    def slip(level, rules, rng):
        slips.append((level, rules, deeds(level, rules, rng)))
        return slips[-1][-1]

    patch.setattr(bots, "ponder", choose)
    patch.setattr(action_skill, "deeds", slip)
    game = solo([bot(*each) for each in enumerate(levels)], state, seed=seed, showing=False)
    while len(choices) < 80 and not game.latest.over:
        game.shown(game.latest.number)
        await settle()
    game.close()
    return game.events(), choices, slips


def in_a_simulation(state, levels, luck, choices, slips, patch):
    """Fails unless each bot is shown the very view that the table showed it."""

    def choose(level, view, rng):
        if len(view.legal) == 1 and (level, view) != choices[0][:2]:
            return bots.Decision(view.legal[0])  # A lone rule, which a table applies itself.
        for move in view.legal:
            if move.kind is Kind.DECLARE and move not in choices[0][1].legal:
                # Only a simulation offers to dawdle after the roll. It must then refuse, and offer no more.
                assert view.has_rolled
                assert slow(5) in listened_for([view.rules[move.row]])
                return bots.Decision(move)
        *asked, decision = choices.popleft()
        assert [level, view] == asked
        if not choices:
            raise Enough
        return decision

    def slip(level, rules, rng):
        *asked, deeds = slips.popleft()
        assert [level, rules] == asked
        return list(deeds)

    patch.setattr(bots, "think", choose)
    patch.setattr(action_skill, "deeds", slip)
    patch.setattr(engine, "new_game", lambda *_: (state.copy(), []))
    patch.setattr(simulation, "RandomChance", lambda _: luck)
    seated = [bots.Level(str(BotName(level, pawn))) for pawn, level in enumerate(levels)]
    with pytest.raises(Enough):
        simulation.play_game(seated, state.settings, Random(0))


async def test_a_simulation_with_a_tables_luck_is_the_same_game_move_for_move(monkeypatch):
    levels, met = ["random", "easy", "greedy"], Counter()
    for seed in range(20):
        state = start_of(seed)
        with monkeypatch.context() as patch:
            events, choices, slips = await at_a_table(state, levels, seed, patch)
            in_a_simulation(state, levels, SameLuck(events), choices, slips, patch)
        met.update(map(type, events))
        met.update(event.action.kind for event in events if isinstance(event, Noticed))
        met.update(event.done for event in events if isinstance(event, Judged))
    assert (
        min(met[each] for each in (Declared, CoinTossed, ChallengePlayed, True, False, *NOTICED_KINDS)) > 20
    )
