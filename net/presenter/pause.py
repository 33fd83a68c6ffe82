"""Pausing a hosted table, and what is offered while it is paused."""

from net.messages.requests import Pause
from net.presenter.offer import Choice, Offer, Prompt, Status
from net.presenter.situation import Situation


def pausing(now: Situation) -> Choice | None:
    """Pause, or Resume. None in a solo game, which waits by itself, and at a host that cannot pause."""
    client, say = now.client, now.language.say
    if client.is_local or not client.host_is_current or client.latest is None or client.latest.over:
        return None
    if now.paused_by is None:
        return Choice(say("Pause"), Pause(), "pause", say("Bots and countdowns wait, for everyone"))
    return Choice(say("Resume"), Pause(paused=False), "play", say("The game goes on, for everyone"))


def title(now: Situation) -> str:
    """Empty while the game runs."""
    if now.paused_by is None:
        return ""
    say = now.language.say
    return say("Paused by {name}", name=now.paused_by) if now.paused_by else say("The game is paused")


def paused_offer(now: Situation) -> Offer | None:
    if now.paused_by is None or (resume := pausing(now)) is None:
        return None
    note = now.language.say("Bots and countdowns are waiting. Anyone can resume.")
    return Offer(Prompt(title(now), (resume,), note), resume, status=Status(note))
