"""Holds a solver's proof against the real engine: real cards, random luck, and rivals who answer anyhow."""

from random import Random

from core import engine
from core.chance import RandomChance
from core.moves import Kind
from core.questions import VerdictQuestion
from core.scenarios.solver import Position
from core.view import unseen_cards, view_of

_THROWS = (Kind.DISCARD, Kind.DROP_TOKEN)


def proof_holds(solver, rng):
    """Plays a real game beside the solver's own, whose positions say what the player does next."""
    seen = solver.start.state.copy()
    real = seen.copy()
    # No two alike, so that a card's place in a hand says which it is in the other game.
    cards = [card for card in dict.fromkeys(unseen_cards(view_of(seen, 0))) if card not in seen.hands[0]]
    rng.shuffle(cards)
    real.hands[1:] = [tuple(cards.pop() for _ in hand) for hand in seen.hands[1:]]
    real.deck = tuple((cards * 3)[: len(seen.deck)])

    def play(seat, real_move, seen_move):
        luck = rng.random()
        engine.apply(real, seat, real_move, RandomChance(Random(luck)))
        engine.apply(seen, seat, seen_move, RandomChance(Random(luck)))
        seen.hands[1:] = [(solver.blank,) * len(hand) for hand in seen.hands[1:]]

    def swapped(move, seat, source, target):
        if move.card is None:
            return move
        return move._replace(card=target.hands[seat][source.hands[seat].index(move.card)])

    while not solver.is_reached(real):
        seat = real.asked
        if seat is None:
            return False
        if seat or type(real.question) is VerdictQuestion:
            answer = rng.choice(engine.legal(real, seat))
            play(seat, answer, swapped(answer, seat, real, seen))
            continue
        move = solver.next_move(Position(seen))
        if move is None:
            return False
        if move.kind is Kind.APPLY and real.question is None:
            halves = {effect.half.word for effect in real.rules[move.row].effects}
            kinds = [
                kind
                for kind, what in zip(_THROWS, ("card", "token"), strict=True)
                if {f"take_{what}", f"give_{what}"} & halves
            ]
            for rival in rng.choices(range(1, len(real.hands)), k=rng.randrange(4)):
                if throws := [each for each in engine.legal(real, rival) if each.kind in kinds]:
                    throw = rng.choice(throws)
                    play(rival, throw, swapped(throw, rival, real, seen))
        play(0, swapped(move, 0, seen, real), move)
    return True
