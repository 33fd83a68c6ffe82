"""How a bot lays a card."""

from random import Random

from core import actions
from core.actions import Action
from core.board import BACKWARD, FORWARD
from core.cards import Card, Half
from core.columns import Column
from core.rule import Laid, takes_direction


def pick_action(column: Column, rng: Random) -> Action:
    """What a bot's Action card asks for."""
    return actions.idea(rng.choice(actions.SLIPS if column is Column.IF else actions.FEATS))


def ways_to_lay(column: Column, half: Half, card: Card, rng: Random) -> list[Laid]:
    """Forward and then backward for a card that has a direction here; otherwise the only way."""
    if takes_direction(column, half):
        return [Laid(column, half, FORWARD, card), Laid(column, half, BACKWARD, card)]
    return [Laid(column, half, 0, card, pick_action(column, rng) if half is Half.ACTION else None)]
