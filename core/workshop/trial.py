"""Bots' games on a set, and what they show of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from statistics import median_high

from core import bots, events
from core.bots.simulation import play_game, wilson_interval
from core.cards import COLOURS, MODIFIERS, MOVEMENTS, NEVER_LAID, Card, Half
from core.levels import DEFAULT_LEVEL
from core.moves import Move
from core.settings import Settings
from core.view import View

GAMES = 200
PLAYERS = 4
#: A game that is still going after this many rounds is stopped.
MOST_ROUNDS = 100
#: Fewer games than this say nothing of a card, or of going first.
ENOUGH_GAMES = 30

#: A card is idle if it is laid in fewer than this share of the games in which it is held.
_IDLE_SHARE = 0.05
#: What a Normal bot lays whenever it pays. That it leaves the others says nothing of the board.
_SOUGHT = MOVEMENTS | {Half.GAIN_TOKEN, Half.TAKE_TOKEN, Half.DRAW, Half.TAKE_CARD}
_TOKENS = frozenset((Half.GAIN_TOKEN, Half.LOSE_TOKEN, Half.TAKE_TOKEN, Half.GIVE_TOKEN))


class FirstPlayer(Enum):
    UNKNOWN = auto()
    FAVOURED = auto()
    HINDERED = auto()
    NO_CLEAR_EDGE = auto()


@dataclass(slots=True)
class Trial:
    #: Each game's, with `MOST_ROUNDS` for one that was stopped.
    rounds: list[int] = field(default_factory=list)
    #: By the order of play, from 0.
    wins: Counter[int] = field(default_factory=Counter)
    #: The number of games in which each card was held, and laid.
    held: Counter[Card] = field(default_factory=Counter)
    laid: Counter[Card] = field(default_factory=Counter)

    def add(self, other: "Trial") -> None:
        self.rounds += other.rounds
        self.wins += other.wins
        self.held += other.held
        self.laid += other.laid

    @property
    def games(self) -> int:
        return len(self.rounds)

    @property
    def unfinished(self) -> int:
        return self.games - self.wins.total()

    @property
    def usual_rounds(self) -> int:
        return median_high(self.rounds)

    @property
    def rounds_of_most(self) -> tuple[int, int]:
        """The shortest and the longest, leaving out a tenth of the games at each end."""
        rounds = sorted(self.rounds)
        return rounds[self.games // 10], rounds[-1 - self.games // 10]

    def chance(self, place: int) -> tuple[float, float]:
        """The 95% interval of its share of the games that ended."""
        return wilson_interval(self.wins[place], self.wins.total())

    @property
    def first_player(self) -> FirstPlayer:
        if self.wins.total() < ENOUGH_GAMES:
            return FirstPlayer.UNKNOWN
        least, most = self.chance(0)
        if least > 1 / PLAYERS:
            return FirstPlayer.FAVOURED
        return FirstPlayer.HINDERED if most < 1 / PLAYERS else FirstPlayer.NO_CLEAR_EDGE


class _TooLongError(Exception):
    pass


class _OutOfTimeError(Exception):
    pass


@dataclass
class _WatchedBot:
    """A Normal bot that notes its cards, and gives up a game that goes on for too long."""

    out_of_time: Callable[[], bool]
    held: set[Card] = field(default_factory=set)

    def decide(self, view: View, rng: Random) -> Move:
        if view.round > MOST_ROUNDS:
            raise _TooLongError
        self.held.update(view.hand)
        for decision in bots.ponder(DEFAULT_LEVEL, view, rng):
            if self.out_of_time():
                raise _OutOfTimeError
            move = decision.move
        return move


def play(settings: Settings, number: int, out_of_time: Callable[[], bool] = bool) -> Trial:
    """One game, which depends on its number alone; none, if time runs out."""
    bot, log = _WatchedBot(out_of_time), list[events.Event]()
    trial = Trial([MOST_ROUNDS])
    try:
        state, _ = play_game([bot] * PLAYERS, settings, Random(number), log=log)
    except _OutOfTimeError:
        return Trial()
    except _TooLongError:
        pass
    else:
        assert state.winner is not None
        first = (state.active - state.turn) % PLAYERS
        trial = Trial([state.round], Counter([(state.winner - first) % PLAYERS]))
    rules = (event.rule for event in log if isinstance(event, events.RuleCreated | events.RuleExtended))
    trial.laid.update({card for rule in rules for card in rule.cards()})
    trial.held.update(bot.held)
    return trial


class Waste(Enum):
    #: The deck has no two cards that make a rule.
    NO_RULE = auto()
    NO_SUCH_COLOUR = auto()
    FREE_LADDERS = auto()
    #: The bots held it, would have laid it if that had paid, and did not.
    IDLE = auto()


def wasted_cards(settings: Settings, trial: Trial) -> dict[Waste, list[Card]]:
    """Each card once, turned so that the half at fault is on top."""
    if sum(not set(card) <= MODIFIERS | NEVER_LAID for card in settings.deck) < 2:
        return {Waste.NO_RULE: sorted(set(settings.deck))} if settings.deck else {}
    faults = dict.fromkeys(set(COLOURS) - set(settings.board.colours), Waste.NO_SUCH_COLOUR)
    if settings.ladder_price == 0:
        faults |= dict.fromkeys(_TOKENS, Waste.FREE_LADDERS)
    found: dict[Waste, set[Card]] = {waste: set() for waste in Waste}
    for card in set(settings.deck):
        held = trial.held[card]
        if faulty := [half for half in card if half in faults]:
            found[faults[faulty[0]]].add(Card(faulty[0], card.other(faulty[0])))
        elif held >= ENOUGH_GAMES and trial.laid[card] < held * _IDLE_SHARE and _SOUGHT.intersection(card):
            found[Waste.IDLE].add(card)
    return {waste: sorted(cards) for waste, cards in found.items() if cards}
