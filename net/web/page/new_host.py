"""What a phone is told when its table changes host, and the names that it picks from at the new one."""

from dataclasses import replace

from core.words.language import Language
from net.client import Client
from net.messages.notices import Lobby
from net.messages.requests import AskForSeat
from net.presenter.offer import Choice, Prompt, pawn_picture
from net.presenter.roster import name_of
from net.presenter.seat_changes import seat_offer
from net.web.page.parts import Part

#: Of a link that is down, in milliseconds. Most are back sooner.
ADVICE_AFTER = 10_000


def advice(language: Language) -> str:
    """A page cannot look for the table, so it never learns whether they have."""
    return language.say("If the others go on with a new host, scan the new code on that host’s screen.")


def offline_advice(language: Language) -> Part:
    return {"advice": advice(language), "advice_after": ADVICE_AFTER}


def names(language: Language, lobby: Lobby) -> Prompt | None:
    """For a phone with no seat."""
    players, say = lobby.players, language.say
    choices = tuple(
        Choice(
            say("I am {name}", name=name_of(language, players[seat])),
            AskForSeat(seat),
            pawn_picture(players[seat].pawn),
        )
        for seat in lobby.to_scan
    )
    if lobby.seats or not choices:
        return None
    return Prompt(say("Pick your name"), choices, say("The table has a new host. Your seat is waiting."))


def seat_offers(language: Language, client: Client) -> list[Prompt]:
    """For a phone that watches: those names, and then the seats that take the table's consent."""
    if client.lobby is None:
        return []
    own, others = names(language, client.lobby), seat_offer(language, client)
    if own and others:
        picked = [choice.request for choice in own.choices]
        others = replace(others, choices=tuple(each for each in others.choices if each.request not in picked))
    return [prompt for prompt in (own, others) if prompt and prompt.choices]
