"""The first tab: the question, the draft or the turn that the presenter offers, or else what is going on."""

from typing import NamedTuple, assert_never

from core.words.rules import rule_sentence
from net.presenter import seat_changes
from net.presenter.offer import ActionForm, ChallengeCard, Offer, Prompt, Slots, Spotlight
from net.web.page.call import table_question
from net.web.page.draft import DraftPage
from net.web.page.frame import question, status_line
from net.web.page.game import Game
from net.web.page.parts import Page, Part, group, heading, sentence, text
from net.web.page.pictures import die, pawn, rule_cards
from net.web.page.taps import Taps


class Turn(NamedTuple):
    name: str
    page: Page
    hand: Part | None = None
    #: For screen readers.
    said: str = ""


def page(game: Game, taps: Taps, offer: Offer) -> Turn:
    now, shown = game.presenter, offer.page
    if now.display.update.over:
        return Turn("result", game.extras.result(taps))
    if prompt := table_question(now) or seat_changes.handed_over(game.language, game.client):
        gold = game.button(taps, prompt.choices[-1].as_button(), "gold")
        body = group(
            "column", question(taps, prompt, game.choose), game.news.part(), game.extras.between(taps, offer)
        )
        return Turn("table", Page(body, [gold]), said=prompt.title)
    hand = game.hand.part(taps, offer)
    match shown:
        case ActionForm():
            return Turn("action", game.extras.action_form(taps, offer))
        case ChallengeCard():
            return Turn(
                "challenge", game.extras.challenge(taps, offer), said=f"{shown.title} {offer.status.text}"
            )
        case Prompt():
            body = group("column", _prompt(game, taps, offer, shown), *_around(game, taps, offer))
            return Turn(f"question {shown.title}", Page(body), hand, f"{shown.title} {offer.status.text}")
        case Slots() if game.hand.held is not None or not now.draft.empty:
            draft = DraftPage(now, game.hand, taps)
            advice = game.extras.advice(taps, offer) if game.hand.held is None else None
            body = group(
                "column", draft.body(offer, shown), advice, None if now.deciding else game.news.part()
            )
            said = "".join(phrase.text for phrase in shown.sentence)
            return Turn("draft", Page(body, draft.tools()), hand, f"{said} {offer.status.text}")
        case Slots() | Spotlight():
            return Turn("rest", _resting(game, taps, offer), hand, now.remark.text or game.news.latest)
    assert_never(shown)


def _prompt(game: Game, taps: Taps, offer: Offer, prompt: Prompt) -> Part:
    tiles = (
        game.button(
            taps, choice, "tile" + " chosen" * (at == offer.selected) + " advised" * (at == offer.advised)
        )
        for at, choice in enumerate(prompt.choices)
    )
    return group("paper", heading(prompt.title), status_line(offer.status), *tiles)


def _around(game: Game, taps: Taps, offer: Offer) -> list[Part | None]:
    spotlight = game.presenter.display.spotlight
    is_running = spotlight is not None and game.presenter.display.lit_row is not None
    shown = _spotlight(game, spotlight) if spotlight and is_running else None
    return [shown, game.news.part(), game.extras.advice(taps, offer)]


def _resting(game: Game, taps: Taps, offer: Offer) -> Page:
    now, shown = game.presenter, offer.page
    if now.deciding and isinstance(shown, Slots):
        opening = now.display.spotlight if now.display.update.moves == 0 else None
        paper = group("paper", text(shown.invitation), status_line(offer.status))
        # Until they roll, the advice tells what has happened since their last turn.
        news = game.news.part() if now.display.position.face else None
        return Page(
            group(
                "column", opening and _spotlight(game, opening), news, paper, game.extras.advice(taps, offer)
            )
        )
    asking = seat_changes.seat_offer(game.language, game.client)
    body = group(
        "column",
        asking and question(taps, asking, game.choose),
        status_line(now.remark),
        _spotlight(game, shown)
        if isinstance(shown, Spotlight) and (shown.rule or len(shown.dice) > 1)
        else None,
        game.news.part(),
        game.extras.between(taps, offer),
        text(shown.invitation, "soft centred")
        if isinstance(shown, Slots) and len(now.draft.pieces) > 1
        else None,
    )
    # The header already says whom the game waits for.
    return Page(body, None if offer.primary.request else [game.extras.reactions(taps)])


def _spotlight(game: Game, spotlight: Spotlight) -> Part:
    language, rule = game.language, spotlight.rule
    who = None if spotlight.pawn is None else pawn(spotlight.pawn)
    dice = [group("row" + " best" * best, pawn(number), die(face)) for number, face, best in spotlight.dice]
    return group(
        "paper spotlight",
        group("row", who, heading(spotlight.title)),
        rule and rule_cards(language, rule, spotlight.lit),
        rule and sentence(rule_sentence(language, rule.laid)),
        group("rolls", *dice) if rule is None else None,
    )
