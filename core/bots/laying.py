"""How a bot lays a card."""

from random import Random

from core import actions
from core.actions import Action
from core.board import BACKWARD, FORWARD
from core.cards import Card, Half
from core.challenges import CHALLENGES, DIFFICULTIES
from core.columns import Column
from core.rule import Laid, placement_problem, takes_direction
from core.state import State
from core.view import View

Hand = tuple[Card, ...]

# The words read the same in French and in English.
_NOTICED = (
    *map(actions.word, ("ok", "bravo", "super", "oh", "pardon")),
    *map(actions.reaction, actions.REACTIONS),
    *map(actions.slow, (5, 10, 20)),
)
_CHALLENGES = tuple(actions.challenge(name, each) for name in CHALLENGES for each in DIFFICULTIES)
_SLIPS, _FEATS = (tuple(map(actions.idea, names)) for names in (actions.SLIPS, actions.FEATS))
#: Mostly what the table can referee, since bots do not vote.
_REPERTOIRE = {
    Column.IF: _NOTICED * 3 + _SLIPS,
    Column.THEN: _CHALLENGES * 3 + _FEATS,
    Column.ELSE: _CHALLENGES * 3 + _FEATS,
    Column.UNLESS: _CHALLENGES * 2 + _NOTICED + _FEATS,
}


def pick_action(column: Column, rng: Random) -> Action:
    """What a bot's Action card asks for."""
    return rng.choice(_REPERTOIRE[column])


def ways_to_lay(column: Column, half: Half, card: Card, rng: Random) -> list[Laid]:
    """Forward and then backward for a card that has a direction here; otherwise the only way."""
    if takes_direction(column, half):
        return [Laid(column, half, FORWARD, card), Laid(column, half, BACKWARD, card)]
    return [Laid(column, half, 0, card, pick_action(column, rng) if half is Half.ACTION else None)]


def every_way(hand: Hand, column: Column, rng: Random, *, first: bool) -> list[Laid]:
    """Every card of the hand, laid every way that the column allows, at its head or further down."""
    return [
        laid
        for card in dict.fromkeys(hand)
        for half in dict.fromkeys(card)
        if not placement_problem(column, half, first=first)
        for laid in ways_to_lay(column, half, card, rng)
    ]


def without(hand: Hand, card: Card | None) -> Hand:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]


def moment_facts(position: State | View) -> int:
    """The halves that, as an IF card, the current moment would trigger."""
    if position.moment & Half.ROLL.bit:
        return position.moment | 1 << position.last_rolls[position.active]
    return position.moment


def awaited(view: View) -> int:
    """The halves that the IF of some rule on the table asks for."""
    halves = 0
    for rule in view.rules:
        halves |= rule.needs
    return halves


def next_row(position: State | View) -> int:
    """Where a new rule would lie."""
    return min(len(position.rules), position.settings.table_size - 1)
