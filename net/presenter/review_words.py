"""The review, the best moves and the timeline, in plain words."""

from typing import NamedTuple

from core.bots.coach import BestMove, BestMoves, Credit, Point, Review, TurningPoint, percent
from core.rule import Rule
from core.words.grammar import signed
from core.words.language import Language, marked
from core.words.plans import plan_steps
from core.words.rules import rule_summary
from net.presenter.outline import Landmark, Mark
from net.presenter.roster import Roster


class Highlight(NamedTuple):
    """A best move, or the reason why there is none to show."""

    title: str
    remark: str
    move: BestMove | None = None
    #: With the move, then without it: a share of 1, and its caption.
    chances: tuple[tuple[float, str], ...] = ()
    steps: tuple[str, ...] = ()


def chance(language: Language, share: float) -> str:
    return language.say("{number}%", number=percent(share))


def _in_points(swing: float) -> int:
    return round(swing * 100)


def _gain(roster: Roster, seat: int, swing: float) -> str:
    points, language = _in_points(swing), roster.language
    amount = signed(points)[0] + language.plural("{n} point", "{n} points", abs(points))
    return language.say("{points} for {name}", points=amount, name=roster.name(seat))


def method(language: Language) -> str:
    return language.say("Chances are estimates. A point is 1% of chance, added up over the game.")


def round_name(language: Language, number: int) -> str:
    return language.say("Round {number}", number=number)


def moment(point: Point, roster: Roster) -> str:
    say, roster = roster.language.say, roster.at(point.step)
    if point.player is None:
        return say("At the start")
    if point.player == roster.you:
        return say("Round {number}, after your turn", number=point.round)
    return say("Round {number}, after {name}’s turn", number=point.round, name=roster.names[point.player])


def chances_at(point: Point, roster: Roster) -> str:
    shares = (
        f"{roster.label(seat)} {chance(roster.language, each)}" for seat, each in enumerate(point.chances)
    )
    return f"{moment(point, roster)}. {', '.join(shares)}."


def chart_in_words(review: Review, roster: Roster) -> str:
    template = marked(
        "[starts|start] at {first}, [peaks|peak] at {best} in round {round}, and [ends|end] at {last}"
    )
    lines = []
    for seat in range(len(roster.names)):
        shares = [point.chances[seat] for point in review.points]
        peak = review.points[shares.index(max(shares))]
        first, best, last = (chance(roster.language, share) for share in (shares[0], max(shares), shares[-1]))
        lines.append(roster.tells(seat, template, first=first, best=best, round=peak.round, last=last))
    return " ".join(lines)


def turning_point(turn: TurningPoint, review: Review, roster: Roster) -> tuple[str, str]:
    """A headline, and the cause."""
    point, language, say = review.points[turn.point], roster.language, roster.language.say
    roster = roster.at(point.step)
    before, after = chance(language, turn.before), chance(language, turn.after)
    clause = roster.clause(
        turn.seat, marked("[goes|go] from {before} to {after}"), before=before, after=after
    )
    if turn.rule is not None:
        cause = say("A rule did it. {rule}", rule=rule_summary(language, turn.rule.laid))
    elif turn.after == 1:
        cause = say("A dash to the finish, against the odds.")
    elif turn.climbed:
        cause = say("Up a ladder at the right time.")
    elif point.player is None or point.player == turn.seat:
        cause = say("A lucky roll of the die.")
    elif point.player == roster.you:
        cause = say("Your turn went badly.")
    else:
        cause = say("{name}’s turn went badly.", name=roster.names[point.player])
    return say("Round {round}: {clause}", round=point.round, clause=clause), cause


def credits_of(review: Review, roster: Roster) -> list[tuple[Credit, str]]:
    """The rules that gave the most and cost the most, each with its headline."""
    gift, blow = marked("Best gift: {gain}"), marked("Hardest blow: {gain}")
    return [
        (entry, roster.language.say(text, gain=_gain(roster, entry.seat, entry.swing)))
        for entry, text in ((review.best_gift, gift), (review.worst_blow, blow))
        if entry and _in_points(entry.swing)
    ]


def consequences(rule: Rule, review: Review, roster: Roster) -> list[str]:
    language = roster.language
    impact = next((impact for impact in review.rules if impact.rule.serial == rule.serial), None)
    if impact is None:
        return [language.say("Never applied.")]
    told = [language.plural("Applied {n} time.", "Applied {n} times.", impact.times_applied)]
    extremes = filter(_in_points, (max(impact.swings), min(impact.swings)))
    if gains := [_gain(roster, impact.swings.index(swing), swing) for swing in extremes]:
        told.append(language.say("Chance of winning: {gains}.", gains=", ".join(gains)))
    return told


def highlights(found: BestMoves, roster: Roster) -> tuple[Highlight, Highlight]:
    """Addressed to their player, whose name is shown beside them if there are several."""
    say = roster.language.say
    played = Highlight(say("Your best move"), say("None of your moves changed your chances much."))
    missed = Highlight(
        say("The best that you missed"), say("The expert finds nothing clearly better. Well played!")
    )
    return (
        _showing(played, found.played, marked("{chance} without it"), roster),
        _showing(missed, found.missed, marked("{chance} as you played"), roster),
    )


def _showing(empty: Highlight, move: BestMove | None, otherwise: str, roster: Roster) -> Highlight:
    if move is None:
        return empty
    language = roster.language
    captions = ((move.after, marked("{chance} chance of winning with this move")), (move.before, otherwise))
    chances = tuple((share, language.say(text, chance=chance(language, share))) for share, text in captions)
    steps = (f"{number}. {step}" for number, step in enumerate(plan_steps(roster, move.view, move.plan), 1))
    return Highlight(empty.title, round_name(language, move.view.round), move, chances, tuple(steps))


def mark_text(mark: Mark, roster: Roster) -> str:
    roster = roster.at(mark.step)
    if mark.rule is not None:
        invents = roster.tells(mark.seat, marked("[invents|invent] a rule"))
        return f"{invents} {rule_summary(roster.language, mark.rule.laid)}"
    if mark.kind is Landmark.CLIMB:
        return roster.tells(mark.seat, marked("[climbs|climb] the ladder"))
    return round_name(roster.language, mark.round)
