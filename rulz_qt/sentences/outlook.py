"""What a move would lead to, in one line."""

from collections import Counter

from core import events
from core.cards import Half
from core.preview import Outlook
from rulz_qt.i18n import translate
from rulz_qt.sentences import deeds
from rulz_qt.sentences.actions import action_by_title
from rulz_qt.sentences.effects import Step, effect, handling, walk, walk_to
from rulz_qt.sentences.grammar import Form, Subject, everyone, listed, say
from rulz_qt.sentences.names import square_name
from rulz_qt.sentences.voice import Voice

_INFINITIVE = Form.INFINITIVE


def outlook_text(outlook: Outlook, voice: Voice) -> str:
    """In the future tense, with no capital and no full stop, so that it can follow a colon."""
    view = outlook.view
    if view.winner is not None:
        return _will(voice.subject(view.winner), [translate("outlook", "win the game")])
    text = _consequences(outlook, voice)
    if not outlook.next_rows:
        return text or _nothing(outlook, voice)
    numbers = listed([row + 1 for row in outlook.next_rows])
    if len(outlook.next_rows) == 1:
        follows = say(translate("outlook", "rule {numbers} triggers"), numbers=numbers)
    else:
        follows = say(translate("outlook", "rules {numbers} trigger"), numbers=numbers)
    return say(translate("grammar", "{first}, then {last}"), first=text, last=follows) if text else follows


def _will(subject: Subject, infinitives: list[str]) -> str:
    return subject.does(say(translate("outlook", "will {do}"), subject.form, do=listed(infinitives)))


def _nothing(outlook: Outlook, voice: Voice) -> str:
    for event in outlook.events:
        if isinstance(event, events.FellShort):
            subject = voice.subject(event.seat)
            reason = subject.does(deeds.shortfall(event.half, subject.form))
            return say(translate("outlook", "nothing will happen, as {reason}"), reason=reason)
    return translate("outlook", "nothing will happen")


def _consequences(outlook: Outlook, voice: Voice) -> str:
    view = outlook.view
    player = view.active if view.seat is None else view.seat
    fates = {seat: _fate(outlook, seat, in_detail=seat == player) for seat in range(len(view.squares))}
    own = fates.pop(player)
    others = {seat: fate for seat, fate in fates.items() if fate}
    alike = len(others) == len(fates) and len(set(map(tuple, others.values()))) == 1
    if alike and own in others.values():
        return _will(everyone(), own)
    clauses = [_will(voice.subject(player), own)] if own else []
    if len(others) == 1:
        clauses += [_will(voice.subject(seat), fate) for seat, fate in others.items()]
    elif alike:
        each = Subject(translate("subject", "each opponent {does}"), "{does}", Form.THIRD)
        clauses.append(_will(each, others.popitem()[1]))
    elif others:
        clauses.append(say(translate("outlook", "this also affects {count} opponents"), count=len(others)))
    if len(clauses) == 2:
        return say(translate("outlook", "{first}; {last}"), first=clauses[0], last=clauses[1])
    return "".join(clauses)


def _fate(outlook: Outlook, seat: int, *, in_detail: bool) -> list[str]:
    """All that happens to one player, as infinitives."""
    own = [deed for deed in map(deeds.deed_of, outlook.events) if deed is not None and deed.seat == seat]
    return [
        *_escapes(outlook, seat),
        *_journey(outlook, own, in_detail=in_detail),
        *_belongings(own),
        *_actions(outlook, seat),
        *_roll_to_come(outlook, seat),
    ]


def _escapes(outlook: Outlook, seat: int) -> list[str]:
    return [
        say(translate("outlook", "escape rule {number}"), number=event.row + 1)
        for event in outlook.events
        if isinstance(event, events.Cheated | events.Escaped | events.Excused) and event.seat == seat
    ]


def _journey(outlook: Outlook, own: list[deeds.Deed], *, in_detail: bool) -> list[str]:
    landings = [deed for deed in own if isinstance(deed, events.Landed)]
    if not landings:
        return []
    square = square_name(outlook.view.settings.board, landings[-1].square)
    if climbs := [deed for deed in own if isinstance(deed, events.Climbed)]:
        ending = [say(translate("outlook", "end up on {square}"), square=square)] if in_detail else []
        return [*(deeds.climb(each, _INFINITIVE) for each in climbs), *ending]
    steps = sum(deed.steps for deed in own if isinstance(deed, events.Walked))
    if not steps:
        return [translate("outlook", "come back to the same square")]
    return [walk_to(steps, square, _INFINITIVE) if in_detail else walk(steps, _INFINITIVE)]


def _belongings(own: list[deeds.Deed]) -> list[str]:
    """Whom a card or a token comes from is left out: that choice is still to be made."""
    totals: Counter[Half] = Counter()
    for deed in own:
        match deed:
            case deeds.Handled():
                totals[deed.half] += deed.amount
            case events.Discarded():
                totals[Half.DISCARD] += 1
            case events.TokensChanged():
                totals[Half.GAIN_TOKEN if deed.change > 0 else Half.LOSE_TOKEN] += abs(deed.change)
    return [handling(half, count, _INFINITIVE) for half, count in totals.items()]


def _actions(outlook: Outlook, seat: int) -> list[str]:
    found = []
    for event in outlook.events:
        if isinstance(event, events.CardResolving) and event.seat == seat:
            rule = outlook.view.rules[event.row]
            if action := rule.laid[rule.effects[event.effect].place].action:
                found.append(action_by_title(action, _INFINITIVE))
    return list(dict.fromkeys(found))


def _roll_to_come(outlook: Outlook, seat: int) -> list[str]:
    view, run = outlook.view, outlook.view.run
    if outlook.complete or view.question is not None or seat != (run.subject if run else view.active):
        return []
    if run is None:
        return [say(translate("trigger", "[rolls|roll] the die"), _INFINITIVE)]
    rule = view.rules[run.row]
    if run.escaped:
        return [effect(Step(Half.ROLL, rule.offers_roll), _INFINITIVE)]
    card = rule.effects[run.effect]
    return [effect(Step(Half.ROLL, card.direction, times=card.times), _INFINITIVE)]
