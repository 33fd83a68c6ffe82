"""The review and the timeline, in plain words."""

from collections.abc import Sequence

from core.bots.review import Credit, Point, Review, RuleImpact, TurningPoint
from core.rule import Rule
from core.words.grammar import signed
from core.words.language import marked
from core.words.rules import rule_summary
from rulz_qt.ending.outline import Landmark, Mark
from rulz_qt.i18n import language, plural, say

Names = Sequence[str]


def percent(share: float) -> str:
    return say("{number}%", number=round(share * 100))


def tells(swing: float) -> bool:
    """Whether a swing is still something once rounded."""
    return round(swing * 100) != 0


def round_name(number: int) -> str:
    return say("Round {number}", number=number)


def moment(point: Point, names: Names) -> str:
    if point.player is None:
        return say("At the start")
    return say("Round {number}, after {name}’s turn", number=point.round, name=names[point.player])


def chances_at(point: Point, names: Names) -> str:
    shares = ", ".join(f"{name} {percent(share)}" for name, share in zip(names, point.chances, strict=True))
    return f"{moment(point, names)}. {shares}."


def chart_in_words(review: Review, names: Names) -> str:
    template = marked("{name} starts at {first}, peaks at {best} in round {round}, and ends at {last}.")
    lines = []
    for seat, name in enumerate(names):
        shares = [point.chances[seat] for point in review.points]
        peak = review.points[shares.index(max(shares))]
        first, best, last = map(percent, (shares[0], max(shares), shares[-1]))
        lines.append(say(template, name=name, first=first, best=best, round=peak.round, last=last))
    return " ".join(lines)


def turning_point(turn: TurningPoint, review: Review, names: Names) -> tuple[str, str]:
    """A headline, and the cause."""
    point, name = review.points[turn.point], names[turn.seat]
    template = marked("Round {round}: {name} goes from {before} to {after}")
    before, after = percent(turn.before), percent(turn.after)
    headline = say(template, round=point.round, name=name, before=before, after=after)
    if turn.rule is not None:
        cause = say("A rule did it. {rule}", rule=rule_summary(language(), turn.rule.laid))
    elif turn.after == 1:
        cause = say("A dash to the finish, against the odds.")
    elif turn.climbed:
        cause = say("Up a ladder at the right time.")
    elif point.player is None or point.player == turn.seat:
        cause = say("A lucky roll of the die.")
    else:
        cause = say("{name}’s turn went badly.", name=names[point.player])
    return headline, cause


def credit(entry: Credit, names: Names) -> str:
    points = abs(round(entry.swing * 100))
    if entry.swing > 0:
        template = plural(
            "Best gift: +{n} point in all for {name}", "Best gift: +{n} points in all for {name}", points
        )
    else:
        template = plural(
            "Hardest blow: −{n} point in all for {name}",
            "Hardest blow: −{n} points in all for {name}",
            points,
        )
    return template.format(name=names[entry.seat])


def rule_record(rule: Rule, review: Review | None, names: Names) -> str:
    """Who made a rule and, once the review is there, what came of it."""
    facts = []
    if rule.author is not None:
        facts.append(say("By {name}.", name=names[rule.author]))
    if review is not None:
        impact = next((impact for impact in review.rules if impact.rule.serial == rule.serial), None)
        facts += [say("Never applied.")] if impact is None else _consequences(impact, names)
    return " ".join(facts)


def _consequences(impact: RuleImpact, names: Names) -> list[str]:
    facts = [plural("Applied {n} time.", "Applied {n} times.", impact.times_applied)]
    for template, swing in (
        (marked("Helped {name} most ({points})."), max(impact.swings)),
        (marked("Cost {name} most ({points})."), min(impact.swings)),
    ):
        if tells(swing):
            name = names[impact.swings.index(swing)]
            facts.append(say(template, name=name, points=signed(round(swing * 100))))
    return facts


def mark_text(mark: Mark, names: Names) -> str:
    name = names[mark.seat]
    if mark.rule is not None:
        return say("{name} invents a rule. {rule}", name=name, rule=rule_summary(language(), mark.rule.laid))
    if mark.kind is Landmark.CLIMB:
        return say("{name} climbs a ladder.", name=name)
    return round_name(mark.round)
