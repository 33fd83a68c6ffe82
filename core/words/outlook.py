"""What a move would lead to, in one line."""

from collections import Counter

from core import events
from core.cards import Half
from core.preview import Outlook
from core.words import deeds
from core.words.actions import action_by_title
from core.words.effects import EffectGroup, effect, handling, walk, walk_to
from core.words.grammar import Subject, everyone, listed, tokens
from core.words.language import Form, Language, marked
from core.words.names import square_name
from core.words.voice import Voice

_INFINITIVE = Form.INFINITIVE


def outlook_text(outlook: Outlook, voice: Voice) -> str:
    """In the future tense, with no capital and no full stop, so that it can follow a colon."""
    language, view = voice.language, outlook.view
    if view.winner is not None:
        return _will(voice.subject(view.winner), [language.say("win the game")])
    text = _consequences(outlook, voice)
    if not outlook.next_rows:
        return text or _nothing(outlook, voice)
    numbers = listed(language, [row + 1 for row in outlook.next_rows])
    if len(outlook.next_rows) == 1:
        follows = language.say("rule {numbers} triggers", numbers=numbers)
    else:
        follows = language.say("rules {numbers} trigger", numbers=numbers)
    return language.say("{first}, then {last}", first=text, last=follows) if text else follows


def _will(subject: Subject, infinitives: list[str]) -> str:
    language = subject.language
    return subject.does(language.say("will {do}", subject.form, do=listed(language, infinitives)))


def _nothing(outlook: Outlook, voice: Voice) -> str:
    for event in outlook.events:
        if isinstance(event, events.FellShort):
            subject = voice.subject(event.seat)
            reason = subject.does(deeds.shortfall(voice.language, event.half, subject.form))
            return voice.language.say("nothing will happen, as {reason}", reason=reason)
    return voice.language.say("nothing will happen")


def _consequences(outlook: Outlook, voice: Voice) -> str:
    language, view = voice.language, outlook.view
    player = view.active if view.seat is None else view.seat
    fates = {
        seat: _fate(language, outlook, seat, in_detail=seat == player) for seat in range(len(view.squares))
    }
    own = fates.pop(player)
    others = {seat: fate for seat, fate in fates.items() if fate}
    alike = len(others) == len(fates) and len(set(map(tuple, others.values()))) == 1
    if alike and own in others.values():
        return _will(everyone(language), own)
    clauses = [_will(voice.subject(player), own)] if own else []
    if len(others) == 1:
        clauses += [_will(voice.subject(seat), fate) for seat, fate in others.items()]
    elif alike:
        each = Subject(language, marked("each opponent {does}", "subject"))
        clauses.append(_will(each, others.popitem()[1]))
    elif others:
        clauses.append(language.say("this also affects {count} opponents", count=len(others)))
    if len(clauses) == 2:
        return language.say("{first}; {last}", first=clauses[0], last=clauses[1])
    return "".join(clauses)


def _fate(language: Language, outlook: Outlook, seat: int, *, in_detail: bool) -> list[str]:
    """All that happens to one player, as infinitives."""
    own = [deed for deed in map(deeds.deed_of, outlook.events) if deed is not None and deed.seat == seat]
    return [
        *_escapes(language, outlook, seat),
        *_journey(language, outlook, own, in_detail=in_detail),
        *_belongings(language, own),
        *_actions(language, outlook, seat),
        *_roll_to_come(language, outlook, seat),
    ]


def _escapes(language: Language, outlook: Outlook, seat: int) -> list[str]:
    return [
        language.say("escape rule {number}", number=event.row + 1)
        for event in outlook.events
        if isinstance(event, events.Cheated | events.Escaped | events.Excused) and event.seat == seat
    ]


def _journey(language: Language, outlook: Outlook, own: list[deeds.Deed], *, in_detail: bool) -> list[str]:
    landings = [deed for deed in own if isinstance(deed, events.Landed)]
    if not landings:
        return []
    square = square_name(language, outlook.view.settings.board, landings[-1].square)
    if climbs := [deed for deed in own if isinstance(deed, events.Climbed)]:
        ending = [language.say("end up on {square}", square=square)] if in_detail else []
        return [*(deeds.climb(language, each, _INFINITIVE) for each in climbs), *ending]
    steps = sum(deed.steps for deed in own if isinstance(deed, events.Walked))
    if not steps:
        return [language.say("come back to the same square")]
    if in_detail:
        return [walk_to(language, steps, square, _INFINITIVE)]
    return [walk(language, steps, _INFINITIVE)]


def _belongings(language: Language, own: list[deeds.Deed]) -> list[str]:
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
    return [
        # Whoever is robbed may throw their tokens away instead.
        language.say("try to steal {tokens}", tokens=tokens(language, count))
        if half is Half.TAKE_TOKEN
        else handling(language, half, count, _INFINITIVE)
        for half, count in totals.items()
    ]


def _actions(language: Language, outlook: Outlook, seat: int) -> list[str]:
    found = []
    for event in outlook.events:
        if isinstance(event, events.CardResolving) and event.seat == seat:
            rule = outlook.view.rules[event.row]
            if action := rule.laid[rule.effects[event.effect].place].action:
                found.append(action_by_title(language, action, _INFINITIVE))
    return list(dict.fromkeys(found))


def _roll_to_come(language: Language, outlook: Outlook, seat: int) -> list[str]:
    view, run = outlook.view, outlook.view.run
    if outlook.complete or view.question is not None or seat != (run.subject if run else view.active):
        return []
    if run is None:
        return [language.say("[rolls|roll] the die", _INFINITIVE)]
    rule = view.rules[run.row]
    if run.escaped:
        return [effect(language, EffectGroup(Half.ROLL, rule.offers_roll), _INFINITIVE)]
    card = rule.effects[run.effect]
    return [effect(language, EffectGroup(Half.ROLL, card.direction, times=card.times), _INFINITIVE)]
