"""Who is winning: each player gets a strength, and their chances are the softmax of the strengths.

A strength is a weighted sum of features, folded into tables so that a search can afford it at every leaf.
The rules on the table are not among the features: the expert weighs those by playing them out.
"""

import math
from functools import lru_cache
from statistics import fmean

from core.bots.race import Race, race_for
from core.bots.weights import WEIGHTS
from core.cards import Card, Half
from core.settings import Settings
from core.state import State

Features = dict[str, float]

#: Tokens beyond a ladder's price only guard against a loss: too slight an edge to fit, so it is set here.
_SPARE_TOKENS = 2
_SPARE_TOKEN_WORTH = 0.03
#: A card without any of these, such as a colour and a score, is the yardstick.
_NOTABLE_HALVES = (
    Half.ROLL, Half.DRAW, Half.TAKE_CARD, Half.GAIN_TOKEN, Half.TAKE_TOKEN,
    Half.ACTION, Half.PLUS, Half.CHEAT, Half.X2,
)  # fmt: skip
#: The least that a card is worth, as a share of the usual one.
_POOREST_CARD = 0.4
CERTAIN = 12.0


def place_features(
    settings: Settings, race: Race, square: int, tokens: int, wait: float, *, moved: bool = False
) -> Features:
    """`wait` is the share of a round before the pawn's next roll; `moved`, that it lost its free ladder."""
    board, price = settings.board, settings.ladder_price
    turns = (race.turns_once_moved if moved else race.turns)[square][min(tokens, price)]
    floors_left = len(board.rings) - board.floor_of[square]
    return {
        "turns": turns,
        "log_turns": math.log(turns + wait),
        "wait": wait,
        "wait_high_up": wait / floors_left,
        "next_and_near": 0 if wait else 1 / turns,
        "floors_left": floors_left,
        "free_ladder": square in board.ladders and not moved,
    }


def card_features(card: Card) -> Features:
    return {f"holds_{half.word}": 1 for half in _NOTABLE_HALVES if half in card}


def weigh(features: Features, weights: Features = WEIGHTS) -> float:
    return sum(weights[name] * value for name, value in features.items())


class Evaluator:
    def __init__(self, settings: Settings, players: int, thrift: float) -> None:
        """`thrift` scales the worth of cards: those who play them better should part with them less."""
        self.settings = settings
        self.race = race = race_for(settings)
        self._most_tokens = settings.ladder_price + _SPARE_TOKENS

        def places(wait: float, *, moved: bool = False) -> list[list[float]]:
            return [
                [
                    weigh(place_features(settings, race, square, tokens, wait, moved=moved))
                    + _SPARE_TOKEN_WORTH * max(tokens - settings.ladder_price, 0)
                    for tokens in range(self._most_tokens + 1)
                ]
                for square in range(settings.board.finish)
            ]

        #: By the players who roll first, then square, then tokens.
        self._places = [places(wait / players) for wait in range(players)]
        self._places_once_moved = places(0, moved=True)
        #: What a place is worth once its player has rolled, the finish included.
        self.resting = [*self._places[-1], [CERTAIN] * (self._most_tokens + 1)]
        self.card_worth = thrift * WEIGHTS["cards"]
        usual = fmean([weigh(card_features(card)) for card in settings.deck] or [0])
        # Poor cards pile up in losing hands, so the fit rates some below nothing. But a card never hurts.
        self._quality = {
            card: max(thrift * (weigh(card_features(card)) - usual), (_POOREST_CARD - 1) * self.card_worth)
            for card in settings.deck
        }

    def quality(self, card: Card) -> float:
        """How much better than the usual card this one is."""
        return self._quality.get(card, 0.0)

    def strength(self, state: State, seat: int) -> float:
        """From public facts only."""
        if state.winner is not None:
            return CERTAIN if state.winner == seat else -CERTAIN
        if state.has_moved and not state.has_rolled and seat == state.active:
            places = self._places_once_moved
        else:
            # A negative index counts round the table.
            places = self._places[seat - state.active - state.has_rolled]
        tokens = state.tokens[seat]
        place = places[state.squares[seat]][tokens if tokens < self._most_tokens else -1]
        return place + self.card_worth * len(state.hands[seat])

    def edge(self, state: State, seat: int) -> float:
        """The log-odds that this seat wins, its own cards taken into account."""
        if state.winner is not None:
            return self.strength(state, seat)
        own = self.strength(state, seat)
        for card in state.hands[seat]:
            own += self._quality.get(card, 0.0)
        rivals = 0.0
        for other in range(len(state.squares)):
            if other != seat:
                rivals += math.exp(self.strength(state, other) - own)
        return -math.log(rivals)


def chance_of(edge: float) -> float:
    return 1 / (1 + math.exp(-edge))


@lru_cache(maxsize=8)
def evaluator_for(settings: Settings, players: int, thrift: float = 1.0) -> Evaluator:
    return Evaluator(settings, players, thrift)
