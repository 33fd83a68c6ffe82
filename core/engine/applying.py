"""Applying a rule: UNLESS, then THEN, then ELSE, round the table under All, and off-turn players after."""

from core.bits import members
from core.cards import Half
from core.chance import Chance
from core.columns import Column
from core.engine.effects import fall_short, perform
from core.engine.movement import roll_and_move
from core.engine.triggers import excuse_holds, open_moment, triggered_rows
from core.events import CardResolving, Escaped, Excused, Judged, Log, RuleApplied, RuleEnded, Spared
from core.questions import CheatQuestion, EscapeQuestion, RuleQuestion, VerdictQuestion
from core.state import OffTurnMoment, Run, State


def start_rule(state: State, seat: int, row: int, log: Log) -> None:
    rule = state.rules[row]
    state.spent |= 1 << row
    state.run = Run(row, seat, seat)
    if seat == state.active:
        open_moment(state)
    if log is not None:
        log.append(RuleApplied(seat, row))
    if (rule.offers_action or rule.offers_roll) and excuse_holds(state, seat, rule):
        if rule.offers_action:
            places = tuple(
                place
                for place, laid in enumerate(rule.laid)
                if laid.column is Column.UNLESS and laid.half is Half.ACTION
            )
            state.question = VerdictQuestion(seat, places, 1, excuse=True)
        else:
            state.question = EscapeQuestion(seat, rule.offers_roll)


def verdict_given(state: State, run: Run, question: VerdictQuestion, log: Log, *, done: bool) -> None:
    if log is not None:
        log.append(Judged(question.seat, run.row, done))
    if not question.excuse:
        if not done:
            fall_short(run, Half.ACTION, log)
    elif done:
        if direction := state.rules[run.row].offers_roll:
            state.question = EscapeQuestion(run.seat, direction)
        else:
            _escape(run, log)


def escape_by_roll(state: State, run: Run, direction: int, chance: Chance, log: Log) -> None:
    _escape(run, log)
    roll_and_move(state, run.seat, 1, direction, chance, log)


def _escape(run: Run, log: Log) -> None:
    run.escaped = True
    if log is not None:
        log.append(Escaped(run.seat, run.row))


def advance(state: State, run: Run, chance: Chance, log: Log) -> None:
    """Go on to the next player under All, or else to the next card, or else end the rule."""
    rule = state.rules[run.row]
    if run.effect >= 0 and rule.effects[run.effect].everyone:
        run.subject = (run.subject + 1) % len(state.squares)
        if run.subject != run.seat:
            _reach(state, run, chance, log)
            return
    run.effect += 1
    last = len(rule.effects) if run.fell_short else rule.else_from
    if run.escaped or run.effect == last:
        _end_rule(state, run, log)
    else:
        resolve_card(state, run, chance, log)


def _reach(state: State, run: Run, chance: Chance, log: Log) -> None:
    seat = run.subject
    first_time = not run.reached >> seat & 1
    run.reached |= 1 << seat
    if state.cheated[seat] >> run.row & 1:
        if log is not None:
            log.append(Spared(seat, run.row))
    elif first_time and any(state.settings.discreet or Half.CHEAT in card for card in state.hands[seat]):
        state.question = CheatQuestion(seat)
    else:
        resolve_card(state, run, chance, log)


def resolve_card(state: State, run: Run, chance: Chance, log: Log) -> None:
    if log is not None:
        log.append(CardResolving(run.subject, run.row, run.effect))
    perform(state, run, state.rules[run.row].effects[run.effect], chance, log)


def _end_rule(state: State, run: Run, log: Log) -> None:
    state.run = None
    if run.touched:
        players = len(state.squares)
        facts = [0] * players
        for seat, fact in run.touched:
            facts[seat] |= fact
        clockwise = ((run.seat + offset) % players for offset in range(1, players))
        state.waiting = tuple(OffTurnMoment(seat, facts[seat]) for seat in clockwise if facts[seat])
    if log is not None:
        log.append(RuleEnded(run.seat, run.row))


def serve_off_turn(state: State, log: Log) -> None:
    """Ask the first waiting player which rule they apply, or let them go if none is triggered."""
    moment = state.waiting[0]
    rows, excused = triggered_rows(state, moment.seat, moment.facts, moment.declared)
    if rows:
        state.question = RuleQuestion(moment.seat, rows)
        return
    state.waiting = state.waiting[1:]
    if log is not None:
        log.extend(Excused(moment.seat, row) for row in members(excused))
