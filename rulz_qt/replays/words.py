"""The review and the timeline, in plain words."""

from collections.abc import Sequence

from core.bots.review import Credit, Point, Review, RuleImpact, TurningPoint
from core.rule import Rule
from rulz_qt.i18n import translate
from rulz_qt.replays.outline import Landmark, Mark
from rulz_qt.sentences import rule_summary
from rulz_qt.sentences.grammar import say, signed

Names = Sequence[str]


def percent(share: float) -> str:
    return translate("review", "{number}%").format(number=round(share * 100))


def tells(swing: float) -> bool:
    """Whether a swing is still something once rounded."""
    return round(swing * 100) != 0


def round_name(number: int) -> str:
    return translate("review", "Round {number}").format(number=number)


def moment(point: Point, names: Names) -> str:
    if point.player is None:
        return translate("review", "At the start")
    template = translate("review", "Round {number}, after {name}’s turn")
    return say(template, number=point.round, name=names[point.player])


def chances_at(point: Point, names: Names) -> str:
    shares = ", ".join(f"{name} {percent(share)}" for name, share in zip(names, point.chances, strict=True))
    return f"{moment(point, names)}. {shares}."


def chart_in_words(review: Review, names: Names) -> str:
    template = translate(
        "review", "{name} starts at {first}, peaks at {best} in round {round}, and ends at {last}."
    )
    lines = []
    for seat, name in enumerate(names):
        shares = [point.chances[seat] for point in review.points]
        peak = review.points[shares.index(max(shares))]
        first, best, last = map(percent, (shares[0], max(shares), shares[-1]))
        lines.append(template.format(name=name, first=first, best=best, round=peak.round, last=last))
    return " ".join(lines)


def turning_point(turn: TurningPoint, review: Review, names: Names) -> tuple[str, str]:
    """A headline, and the cause."""
    point, name = review.points[turn.point], names[turn.seat]
    headline = translate("review", "Round {round}: {name} goes from {before} to {after}").format(
        round=point.round, name=name, before=percent(turn.before), after=percent(turn.after)
    )
    if turn.rule is not None:
        cause = translate("review", "A rule did it. {rule}").format(rule=rule_summary(turn.rule.laid))
    elif turn.after == 1:
        cause = translate("review", "A dash to the finish, against the odds.")
    elif turn.climbed:
        cause = translate("review", "Up a ladder at the right time.")
    elif point.player is None or point.player == turn.seat:
        cause = translate("review", "A lucky roll of the die.")
    else:
        cause = say(translate("review", "{name}’s turn went badly."), name=names[point.player])
    return headline, cause


def credit(entry: Credit, names: Names) -> str:
    points = abs(round(entry.swing * 100))
    if entry.swing > 0:
        template = translate("review", "Best gift: %n point(s) for {name}", "", points)
    else:
        template = translate("review", "Hardest blow: {name} lost %n point(s)", "", points)
    return template.format(name=names[entry.seat])


def rule_record(rule: Rule, review: Review | None, names: Names) -> str:
    """Who made a rule and, once the review is there, what came of it."""
    facts = []
    if rule.author is not None:
        facts.append(translate("review", "By {name}.").format(name=names[rule.author]))
    if review is not None:
        impact = next((impact for impact in review.rules if impact.rule.serial == rule.serial), None)
        facts += [translate("review", "Never applied.")] if impact is None else _consequences(impact, names)
    return " ".join(facts)


def _consequences(impact: RuleImpact, names: Names) -> list[str]:
    facts = [translate("review", "Applied %n time(s).", "", impact.times_applied)]
    for template, swing in (
        (translate("review", "Helped {name} most ({points})."), max(impact.swings)),
        (translate("review", "Cost {name} most ({points})."), min(impact.swings)),
    ):
        if tells(swing):
            name = names[impact.swings.index(swing)]
            facts.append(template.format(name=name, points=signed(round(swing * 100))))
    return facts


def mark_text(mark: Mark, names: Names) -> str:
    name = names[mark.seat]
    if mark.rule is not None:
        template = translate("timeline", "{name} invents a rule. {rule}")
        return template.format(name=name, rule=rule_summary(mark.rule.laid))
    if mark.kind is Landmark.CLIMB:
        return translate("timeline", "{name} climbs a ladder.").format(name=name)
    return round_name(mark.round)
