"""Whether an update's events could have happened, one after the other. Each check raises ValueError.

The engine cannot say, since it would need the moves and the hidden cards. So this does the book-keeping that
a window does as it animates, and nothing may be taken that is not there. `core.codec.checks.check_events`
has already seen to it that each seat and square exists.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, assert_never

from core import events
from core.cards import COLOURS, EXCHANGES, Card, Half
from core.codec.checks import require
from core.columns import Column
from core.events import TokenCause
from core.rule import Rule
from core.view import View
from net.messages import events as table
from net.messages.events import AnyEvent
from net.messages.notices import Update
from net.wire.protocol import LARGEST

#: Far above what the table can do in one go, and what one card can do to one player.
_MOST_EVENTS = 1000
_MOST_FOR_A_CARD = 50
#: Two players tie this often in one game in 10 ** 23.
_MOST_OPENING_ROUNDS = 30
_MAY_FALL_SHORT = frozenset(
    (*COLOURS, *EXCHANGES, Half.PAWN, Half.DRAW, Half.DISCARD, Half.LOSE_TOKEN, Half.ACTION)
)

_ON_THE_RUNNING_RULE: Final = (
    *(events.CardResolving, events.Spared, events.Judged, events.Escaped, events.RuleEnded),
    *(table.ChallengeSet, table.ChallengePlayed),
)
_BETWEEN_RULES: Final = (
    *(events.TurnStarted, events.RuleCreated, events.RuleExtended, events.RuleRemoved, events.RuleApplied),
    *(events.Declared, events.Excused),
)
#: Their types and `check_events` leave nothing to check, but for `_Holdings`.
_ALWAYS_POSSIBLE: Final = (
    *(events.Discarded, events.Rolled, table.TimedOut, table.StopProposed, table.GameStopped),
    *(table.SeatTakenOver, table.SeatHandedBack, table.Noticed, table.BotReacted, table.BotRemarked),
    *(events.Won, events.RuleApplied, events.Spared, events.Judged, events.RuleEnded, table.ChallengeSet),
    *(table.CoinTossed, table.SeatGiven, table.PlayerLeft, table.SpectatorArrived, table.PlayedFor),
    table.HostChanged,
)


def check_past(update: Update) -> None:
    """Of a fresh update, whose events lead to its view from a position that is not told."""
    rules = list(update.view.rules)
    for event in reversed(update.events):
        match event:
            case events.RuleCreated():
                require(rules, "a new rule is not on the table")
                rules.pop()
            case events.RuleExtended(row=row, rule=rule, added=added):
                require(row < len(rules) and 0 < added < len(rule.laid), "Plus adds nothing to a rule")
                rules[row] = replace(rule, laid=rule.laid[:-added])
            case events.RuleRemoved(rule=rule):
                require(len(rules) < update.view.settings.table_size, "there are too many rules")
                rules.insert(0, rule)
    first = next(
        (each for each in update.events if isinstance(each, _ON_THE_RUNNING_RULE + _BETWEEN_RULES)), None
    )
    running = first.row if isinstance(first, _ON_THE_RUNNING_RULE) else None
    _check_story(update, rules, running if first else _running(update.view))


def check_progress(before: Update, update: Update) -> None:
    view = before.view
    if len(update.events) > _MOST_EVENTS:
        longest = max((len(rule.laid) for rule in view.rules), default=0)
        most = _MOST_EVENTS + _MOST_FOR_A_CARD * longest * len(view.squares)
        require(len(update.events) <= most, "too much happens at once")
    require(not (before.over and update.events), "the game goes on after its end")
    _check_story(update, list(view.rules), _running(view))
    holdings = _Holdings(before)
    for event in update.events:
        holdings.follow(event)
    require(holdings.agree_with(update), "the events do not lead to the position")


def _running(view: View) -> int | None:
    return None if view.run is None else view.run.row


def _check_story(update: Update, rules: list[Rule], running: int | None) -> None:
    """`rules` is the table before the events, and `running` the row that was being applied."""
    view = update.view
    for index, event in enumerate(update.events):
        if not isinstance(event, events.RuleCreated):
            require(getattr(event, "row", -1) < len(rules), "an event's rule is not on the table")
        if isinstance(event, _ON_THE_RUNNING_RULE):
            require(event.row == running, "an event's rule is not being applied")
        require(running is None or not isinstance(event, _BETWEEN_RULES), "a rule is cut short")
        _check_event(event, rules, update)
        match event:
            case events.OpeningRolled():
                require(update.fresh and index == 0, "the opening roll comes late")
            case events.Won() | table.GameStopped():
                ended = view.winner == event.seat if isinstance(event, events.Won) else update.stopped
                require(ended and index == len(update.events) - 1, "the game goes on after its end")
            case events.RuleCreated():
                rules.append(event.rule)
            case events.RuleExtended():
                rules[event.row] = event.rule
            case events.RuleRemoved():
                del rules[0]
            case events.RuleApplied():
                running = event.row
            case events.RuleEnded():
                running = None
    require(tuple(rules) == view.rules, "the events do not lead to the rules")
    require(
        view.winner is not None or running == _running(view), "the events do not lead to the running rule"
    )


def _check_event(event: AnyEvent, rules: Sequence[Rule], update: Update) -> None:
    view, settings, players = update.view, update.view.settings, len(update.players)
    board = settings.board
    possible: object
    match event:
        case events.OpeningRolled():
            possible = _is_opening(event, players)
        case events.TurnStarted():
            possible = 1 <= event.round <= view.round
        case events.Reshuffled():
            possible = 0 < event.count <= 2 * len(settings.deck)
        case events.Drew():
            possible = (event.card is not None) == (event.seat in update.seats)
        case events.CardPassed(giver=giver, taker=taker):
            possible = giver != taker and (event.card is None) == {giver, taker}.isdisjoint(update.seats)
        case events.TokensPassed():
            possible = event.giver != event.taker and event.count > 0
        case events.TokensChanged(change=change, cause=cause):
            gain = cause is TokenCause.LADDER
            possible = change and (cause is TokenCause.RULE or (change > 0) == gain)
        case events.Walked(start=start, steps=steps, end=end):
            on_a_floor = steps and start != board.finish and end in board.ring(start)
            possible = on_a_floor and (abs(steps) == LARGEST or board.step(start, steps) == end)
        case events.Climbed():
            paid = event.price in (0, settings.ladder_price) and event.tokens >= event.price
            possible = paid and board.ladders.get(event.start) == event.end
        case events.Landed():
            possible = event.square != board.finish
        case events.RuleCreated(seat=seat, row=row, rule=rule):
            possible = row == len(rules) and rule.author == seat and len(rule.laid) <= len(settings.deck)
        case events.RuleExtended(row=row, rule=rule, added=added):
            grown = replace(rules[row], laid=rules[row].laid + rule.laid[-added:])
            possible = 0 < added < settings.hand_size and rule == grown and Half.PLUS in event.plus
        case events.RuleRemoved():
            possible = rules and event.rule == rules[0] and len(event.rule.laid) <= len(settings.deck)
        case events.Cheated():
            possible = Half.CHEAT in event.card
        case events.Declared() | table.Claimed() | table.AccusationAnswered():
            possible = rules[event.row].needs_action
        case events.Excused() | events.Escaped():
            possible = rules[event.row].column(Column.UNLESS)
        case events.CardResolving():
            possible = 0 <= event.effect < len(rules[event.row].effects)
        case events.FellShort():
            possible = event.half in _MAY_FALL_SHORT
        case table.BotIntent():
            possible = (event.intent.amount or 0) >= 0
        case table.ClaimDropped():
            possible = event.rule_serial >= 0
        case table.VoteOpened():
            possible = event.kind is table.BallotKind.VERDICT or rules[event.row].needs_action
        case table.VoteClosed():
            possible = (
                min(event.yes, event.no, *event.spectators or ()) >= 0 and event.yes + event.no < players
            )
        case table.ChallengePlayed():
            possible = event.rival != event.seat
        case _:
            possible = True
            if not isinstance(event, _ALWAYS_POSSIBLE):
                assert_never(event)
    if not possible:
        raise ValueError(f"{type(event).__name__} is impossible here")


def _is_opening(event: events.OpeningRolled, players: int) -> bool:
    contenders = list(range(players))
    for rolls in event.rounds:
        if len(contenders) < 2 or [seat for seat, _ in rolls] != contenders:
            return False
        contenders = [seat for seat, face in rolls if face == max(face for _, face in rolls)]
    return contenders == [event.first] and len(event.rounds) <= _MOST_OPENING_ROUNDS


class _Holdings:
    """Where the pawns, tokens and cards are, and whose turn it is."""

    def __init__(self, update: Update) -> None:
        view = update.view
        self._hand_size = view.settings.hand_size
        self.squares, self.sizes, self.rolls = map(list, (view.squares, view.hand_sizes, view.last_rolls))
        #: Less the seats whose count has been too large to send.
        self.tokens = dict(enumerate(view.tokens))
        self.hands = {seat: list(own.hand) for seat, own in update.views.items()}
        self.deck, self.discards = view.deck_size, view.discards
        self.active, self.turn, self.winner, self.stopped = (
            view.active,
            view.turn,
            view.winner,
            update.stopped,
        )

    def agree_with(self, update: Update) -> bool:
        view = update.view
        for seat, hand in self.hands.items():
            if sorted(hand) != sorted(update.views[seat].hand):
                return False
        for seat, count in self.tokens.items():
            if count != view.tokens[seat]:
                return False
        return (
            (tuple(self.squares), tuple(self.sizes)) == (view.squares, view.hand_sizes)
            and (tuple(self.rolls), self.deck, self.discards)
            == (view.last_rolls, view.deck_size, view.discards)
            and (self.active, self.turn) == (view.active, view.turn)
            and (self.winner, self.stopped) == (view.winner, update.stopped)
        )

    def follow(self, event: AnyEvent) -> None:
        match event:
            case events.TurnStarted():
                self.active, self.turn = (self.active + 1) % len(self.squares), self.turn + 1
                due = (self.active, self.turn // len(self.squares) + 1)
                require((event.seat, event.round) == due, "a turn is out of order")
            case events.Rolled():
                self.rolls[event.seat] = event.face
            case events.Walked():
                self._move(event.seat, event.start, event.end)
            case events.Landed():
                self._move(event.seat, event.square, event.square)
                require(event.on_pawn == (self.squares.count(event.square) > 1), "a pawn meets nobody")
            case events.Climbed():
                self._move(event.seat, event.start, event.end)
                self._add_tokens(event.seat, -event.tokens)
            case events.TokensChanged():
                self._add_tokens(event.seat, event.change)
            case events.TokensPassed():
                self._add_tokens(event.giver, -event.count)
                self._add_tokens(event.taker, event.count)
            case events.Reshuffled():
                require((self.deck, event.count) == (0, len(self.discards)), "a new deck is not the discards")
                self.deck, self.discards = event.count, ()
            case events.Drew():
                require(self.deck > 0, "a card is drawn from no deck")
                self.deck -= 1
                self._add_card(event.seat, event.card, 1)
            case events.CardPassed():
                self._add_card(event.giver, event.card, -1)
                self._add_card(event.taker, event.card, 1)
            case events.Discarded() | events.Cheated():
                self._spend(event.seat, event.card)
            case events.RuleCreated():
                self._lay(event.seat, event.rule, len(event.rule.laid))
            case events.RuleExtended():
                self._spend(event.seat, event.plus)
                self._lay(event.seat, event.rule, event.added)
            case events.RuleRemoved():
                self.discards += event.rule.cards()
            case events.Won():
                self.winner = event.seat
            case table.GameStopped():
                self.stopped = True

    def _move(self, seat: int, start: int, end: int) -> None:
        require(self.squares[seat] == start, "a pawn is not where an event puts it")
        self.squares[seat] = end

    def _add_tokens(self, seat: int, change: int) -> None:
        held = self.tokens.pop(seat, LARGEST)
        if max(held, abs(change), held + change) < LARGEST:
            require(held + change >= 0, "a token goes that is not held")
            self.tokens[seat] = held + change

    def _add_card(self, seat: int, card: Card | None, change: int) -> None:
        self.sizes[seat] += change
        require(0 <= self.sizes[seat] <= self._hand_size, "a hand is too full or too empty for an event")
        if (hand := self.hands.get(seat)) is not None:
            assert card is not None, "only the cards of others are face down"
            require(change > 0 or card in hand, "a card goes that is not held")
            (hand.append if change > 0 else hand.remove)(card)

    def _spend(self, seat: int, card: Card) -> None:
        self._add_card(seat, card, -1)
        self.discards += (card,)

    def _lay(self, seat: int, rule: Rule, count: int) -> None:
        for laid in rule.laid[-count:]:
            require(laid.card is not None, "a card is laid that does not exist")
            self._add_card(seat, laid.card, -1)
