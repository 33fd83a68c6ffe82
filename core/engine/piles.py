"""Moving cards between the deck, the hands and the discard pile."""

from core.cards import Card
from core.chance import Chance
from core.events import Drew, Log, Reshuffled
from core.state import State


def can_draw(state: State, seat: int) -> bool:
    return len(state.hands[seat]) < state.settings.hand_size and bool(state.deck or state.discards)


def draw_card(state: State, seat: int, chance: Chance, log: Log) -> None:
    if not state.deck:
        state.deck, state.discards = chance.shuffle(state.discards), ()
        if log is not None:
            log.append(Reshuffled(len(state.deck)))
    card, state.deck = state.deck[0], state.deck[1:]
    state.hands[seat] += (card,)
    if log is not None:
        log.append(Drew(seat, card))


def take_from_hand(state: State, seat: int, card: Card) -> None:
    """Of identical cards, the one held longest goes."""
    hand = state.hands[seat]
    index = hand.index(card)
    state.hands[seat] = hand[:index] + hand[index + 1 :]


def spend_card(state: State, seat: int, card: Card) -> None:
    take_from_hand(state, seat, card)
    state.discards += (card,)
