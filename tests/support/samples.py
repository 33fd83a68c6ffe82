"""Random rules and whole games to put into words."""

import re
from random import Random

from core import bots, engine, sets
from core.actions import FEATS, REACTIONS, SLIPS, challenge, free_text, idea, reaction, slow, word
from core.board import BACKWARD, FORWARD
from core.cards import Half
from core.challenges import CHALLENGES
from core.chance import RandomChance
from core.columns import Column
from core.rule import Laid, rule_problem, takes_direction
from core.view import view_of

#: Follows each vowel of the stretched language in tests/test_new_language.py.
MARK = "ŭ"
NAMES = ("Alice", "Bot Hibou", "Émile", "Zoé")
ACTIONS = (
    *map(idea, SLIPS + FEATS),
    free_text("Taper dans les mains"),
    *(challenge(name, 2) for name in CHALLENGES),
    *map(reaction, REACTIONS),
    word("oui"),
    slow(10),
)


def random_laid(rng, column, half=None):
    half = rng.choice(list(Half)) if half is None else half
    direction = rng.choice((FORWARD, BACKWARD)) if takes_direction(column, half) else 0
    return Laid(column, half, direction, action=rng.choice(ACTIONS) if half is Half.ACTION else None)


def random_draft(rng):
    """Any cards in any columns, legal or not."""
    return [random_laid(rng, column) for column in Column for _ in range(rng.choice((0, 0, 1, 1, 1, 2, 3)))]


def random_rule(rng):
    while rule_problem(laid := random_draft(rng)):
        pass
    return laid


def game(seed, level="random", moves=600):
    """Yield each move's view, decision and events; the opening has neither view nor decision."""
    rng = Random(seed)
    chance = RandomChance(rng)
    state, events = engine.new_game(sets.standard(), 2 + seed % 3, chance)
    yield None, None, events
    for _ in range(moves):
        if state.winner is not None:
            return
        seat = state.active if state.question is None else state.question.seat
        view = view_of(state, seat)
        decision = bots.think(level, view, rng)
        yield view, decision, engine.apply(state, seat, decision.move, chance)


def assert_clean(text, language):
    """No template is left showing, and spacing and elision follow the language."""
    assert text
    assert text == text.strip()
    assert not re.search(r"[][{}|%']|\(s\)|  |\.\.| [,.]|None", text), text
    if language.code == "fr":
        assert not re.search(r"[^\u00a0][;:!?»]|«[^\u00a0]", text), text
        assert not re.search(r"(?i)\b(de|que|ne|se|le|la) [aeiouéè]|\bsi il\b|\b(à|de) les?\b", text), text
        assert not re.search(r"\b(the|you|and|cards?|rules?|squares?|tokens?)\b", text), text
