"""Changing the rule table: a new rule, Plus, Cheat, and the oldest rule leaving."""

from core.cards import Card
from core.engine.piles import spend_card, take_from_hand
from core.events import Cheated, Log, RuleCreated, RuleExtended, RuleRemoved
from core.rule import Laid, Rule
from core.state import State


def create_rule(state: State, seat: int, laid: tuple[Laid, ...], log: Log) -> None:
    _lay(state, seat, laid)
    if len(state.rules) == state.settings.table_size:
        remove_oldest(state, log, lapsed=False)
    state.rules_made += 1
    row, rule = len(state.rules), Rule(laid, seat, state.rules_made)
    state.rules += (rule,)
    state.fresh |= 1 << row
    state.last_progress = state.turn + 1
    if log is not None:
        log.append(RuleCreated(seat, row, rule))


def extend_rule(state: State, seat: int, row: int, plus: Card, laid: tuple[Laid, ...], log: Log) -> None:
    spend_card(state, seat, plus)
    _lay(state, seat, laid)
    old = state.rules[row]
    rule = Rule(old.laid + laid, old.author, old.serial)
    state.rules = (*state.rules[:row], rule, *state.rules[row + 1 :])
    if log is not None:
        log.append(RuleExtended(seat, row, rule, len(laid), plus))


def cheat_rule(state: State, seat: int, row: int, card: Card, log: Log) -> None:
    spend_card(state, seat, card)
    state.cheated[seat] |= 1 << row
    if log is not None:
        log.append(Cheated(seat, row, card))


def remove_oldest(state: State, log: Log, *, lapsed: bool) -> None:
    oldest, state.rules = state.rules[0], state.rules[1:]
    state.discards += oldest.cards()
    state.spent >>= 1
    state.fresh >>= 1
    state.excused >>= 1
    state.moment_declared >>= 1
    state.cheated = [rows >> 1 for rows in state.cheated]
    state.declared = [rows >> 1 for rows in state.declared]
    if log is not None:
        log.append(RuleRemoved(oldest, lapsed))


def _lay(state: State, seat: int, cards: tuple[Laid, ...]) -> None:
    for laid in cards:
        if laid.card is not None:
            take_from_hand(state, seat, laid.card)
