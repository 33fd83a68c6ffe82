"""The first tab: the question, the draft or the turn that the presenter offers, or else what is going on."""

from typing import NamedTuple, assert_never

from core import moves
from core.words.rules import rule_sentence
from net.presenter import seat_changes
from net.presenter.offer import ActionForm, ChallengeCard, Offer, Prompt, Slots, Spotlight
from net.web.page import new_host
from net.web.page.call import table_question
from net.web.page.draft import DraftPage
from net.web.page.frame import question, status_line
from net.web.page.game import Game
from net.web.page.parts import Page, Part, group, heading, late, sentence, text
from net.web.page.pictures import die, pawn, rule_cards
from net.web.page.taps import Taps


class Turn(NamedTuple):
    name: str
    page: Page
    hand: Part | None = None
    #: For screen readers.
    said: str = ""


def page(game: Game, taps: Taps, offer: Offer) -> Turn:
    now, shown, status = game.presenter, offer.page, offer.status.text
    if now.display.update.over:
        result = game.extras.result(taps)
        return Turn(
            "result", result._replace(body=late(now.display.update.game, result.body, game.news.wait))
        )
    if prompt := table_question(now) or seat_changes.handed_over(game.language, game.client):
        return Turn("table", _about_the_table(game, taps, offer, prompt), said=prompt.title)
    hand = game.hand.part(taps, offer)
    match shown:
        case ActionForm():
            return Turn("action", game.extras.action_form(taps, offer))
        case ChallengeCard():
            return Turn("challenge", game.extras.challenge(taps, offer), said=f"{shown.title} {status}")
        case Prompt():
            asking = _asking(game, taps, offer, shown)
            return Turn(f"question {shown.title}", asking, hand, f"{shown.title} {status}")
        case Slots() if game.hand.held is not None or not now.draft.empty:
            said = "".join(phrase.text for phrase in shown.sentence)
            return Turn("draft", _drafting(game, taps, offer, shown), hand, f"{said} {status}")
        case Slots() | Spotlight():
            is_playing = now.deciding or now.sent not in (None, moves.ALLOW)
            resting = (_playing if is_playing else _watching)(game, taps, offer)
            return Turn("rest", resting, hand, now.remark.text or game.news.latest)
    assert_never(shown)


def _about_the_table(game: Game, taps: Taps, offer: Offer, prompt: Prompt) -> Page:
    asked = question(taps, prompt, game.choose)
    body = group("column", asked, game.news.part(), *game.extras.between(taps, offer))
    return Page(body, [game.button(taps, prompt.choices[-1].as_button(), "gold")])


def _asking(game: Game, taps: Taps, offer: Offer, prompt: Prompt) -> Page:
    display, tiles = game.presenter.display, []
    for at, choice in enumerate(prompt.choices):
        look = "tile" + " chosen" * (at == offer.selected) + " advised" * (at == offer.advised)
        tiles.append(game.button(taps, choice, look))
    paper = group("paper", heading(prompt.title), status_line(offer.status), *tiles)
    rule = None if display.lit_row is None else _spotlight(game, display.spotlight)
    news = None if rule else game.news.part()
    return Page(group("column", paper, rule, *game.extras.advice(taps, offer), news))


def _drafting(game: Game, taps: Taps, offer: Offer, slots: Slots) -> Page:
    draft = DraftPage(game.presenter, game.hand, taps)
    advice = game.extras.advice(taps, offer) if game.hand.held is None else ()
    news = None if game.presenter.deciding else game.news.part()
    return Page(group("column", draft.body(offer, slots), *advice, news), draft.tools())


def _playing(game: Game, taps: Taps, offer: Offer) -> Page:
    now, display = game.presenter, game.presenter.display
    has_rolled = bool(display.position.face)
    done = game.news.part() if has_rolled else _spotlight(game, display.spotlight)
    # Under a rule that has just been laid, "a rule needs two cards" would read as a refusal.
    is_terse = len(now.draft.pieces) < 2 and done is not None and display.update.moves > 0
    if isinstance(offer.page, Slots) and not is_terse:
        tips: Part | None = group("paper", text(offer.page.invitation), status_line(offer.status))
    else:
        tips = status_line(now.remark)
    advice = game.extras.advice(taps, offer, with_board=has_rolled and is_terse)
    return Page(group("column", done, tips, *advice, game.extras.since_last_turn()))


def _watching(game: Game, taps: Taps, offer: Offer) -> Page:
    now, shown = game.presenter, offer.page
    seats = new_host.seat_offers(game.language, game.client)
    invitation = shown.invitation if isinstance(shown, Slots) and len(now.draft.pieces) > 1 else ""
    body = group(
        "column",
        *(question(taps, prompt, game.choose) for prompt in seats),
        status_line(now.remark),
        _spotlight(game, shown) if isinstance(shown, Spotlight) else None,
        game.news.part() if now.display.update.moves else None,
        *game.extras.between(taps, offer),
        text(invitation, "soft centred") if invitation else None,
    )
    # The header already says whom the game waits for.
    return Page(body, None if offer.primary.request else [game.extras.reactions(taps)])


def _spotlight(game: Game, spotlight: Spotlight | None) -> Part | None:
    """A rule, or the opening roll. The header has a lone die."""
    if spotlight is None or (spotlight.rule is None and game.presenter.display.update.moves):
        return None
    language, rule = game.language, spotlight.rule
    who = None if spotlight.pawn is None else pawn(spotlight.pawn)
    dice = [group("row" + " best" * best, pawn(number), die(face)) for number, face, best in spotlight.dice]
    return group(
        "paper spotlight",
        group("row", who, heading(spotlight.title)),
        rule_cards(language, rule, spotlight.lit) if rule else group("rolls", *dice),
        sentence(rule_sentence(language, rule.laid)) if rule else None,
    )
