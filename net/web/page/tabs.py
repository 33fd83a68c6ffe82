"""A game's screen: the header, whichever tab is open, the buttons and the row of tabs."""

from functools import partial

from core.words.language import marked
from net.presenter.offer import Offer, Status, Tone
from net.web.page import header, turn
from net.web.page.call import call
from net.web.page.frame import Frame, buttons, status_line
from net.web.page.game import Game
from net.web.page.parts import Page, Part, button, glyph, group, text
from net.web.page.taps import Taps

_TABS = {
    "hand": (marked("Play", "tab"), "hand"),
    "rules": (marked("Rules", "tab"), "book"),
    "board": (marked("Board", "tab"), "ladder"),
    "chat": (marked("Chat", "tab"), "chat"),
}


def frame(game: Game, taps: Taps, open_menu: Part) -> Frame:
    offer, wanted = game.hand.offer(), call(game.presenter)
    is_asked = wanted is not None and not game.presenter.display.update.over
    complaint = None
    if game.tab == "hand":
        name, page, cards, said = turn.page(game, taps, offer)
        can_back_out = game.hand.can_back_out
        back = taps.add("back out", game.hand.back_out) if can_back_out else None
    else:
        name, page, cards, said = game.tab, _other_tab(game, taps, offer, is_asked=is_asked), None, ""
        back = taps.add("tab hand", partial(game.show, "hand"))
        if (remark := game.presenter.remark).tone is Tone.BAD:
            complaint, said = status_line(remark), remark.text
    if page.buttons is None:
        second = game.button(taps, offer.secondary, "quiet") if offer.secondary else None
        row = buttons(second, game.button(taps, offer.primary))
    else:
        row = buttons(*page.buttons)
    top, title = header.top(game, taps, open_menu, is_asked=is_asked)
    foot = [complaint or status_line(Status(game.greeting)), cards, row, _tabs(game, taps, is_asked=is_asked)]
    say = f"{game.greeting} {title}. {said}".strip()
    buzz = "" if wanted is None or wanted.is_secret else wanted.name
    return Frame(name, top, page.body, foot, back, say, buzz, game.news.wait)


def _other_tab(game: Game, taps: Taps, offer: Offer, *, is_asked: bool) -> Page:
    if game.tab == "chat":
        body = game.extras.chat(taps)
    else:
        body = (game.extras.rules if game.tab == "rules" else game.extras.board)(taps, offer)
    to_hand = taps.add("tab hand", partial(game.show, "hand"))
    return Page(body, [button(game.language.say("Go and play"), to_hand, look="gold")] * is_asked)


def _tabs(game: Game, taps: Taps, *, is_asked: bool) -> Part:
    unread = game.extras.unread()
    badges = {"hand": "!" if is_asked else "", "chat": str(unread or "")}
    tabs = (
        button(
            game.language.say(label),
            taps.add(f"tab {tab}", partial(game.show, tab)),
            glyph(picture),
            text(badges[tab], "badge") if badges.get(tab) and tab != game.tab else None,
            pressed=tab == game.tab,
            name=game.language.say(label),
        )
        for tab, (label, picture) in _TABS.items()
    )
    return group("tabs", *tabs)
