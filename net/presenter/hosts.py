"""What is said and offered when a table loses its host, or changes it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.view import events_for
from core.words.grammar import either, listed
from core.words.language import Language
from net.client import Client
from net.messages.events import AnyEvent, HostChanged
from net.messages.notices import Cause, LinkStatus, Lobby, Update
from net.messages.succession import GoingOn
from net.presenter.offer import Choice, Gesture, Offer, Prompt, Status, pawn_picture
from net.presenter.roster import Roster, name_of
from net.presenter.situation import Situation
from net.presenter.table_events import host_change_text
from net.table.room import RECENT_STEPS


def next_host(lobby: Lobby | None) -> int | None:
    if lobby is None:
        return None
    return next((seat for seat in lobby.heirs if lobby.players[seat].connected), None)


def begins_at_new_host(past: Sequence[AnyEvent]) -> bool:
    """Whether these are the first events of a record that an heir made, to go on with a lost host's game."""
    return bool(past) and isinstance(past[0], HostChanged) and not past[0].handed_over


def going_on_offer(now: Situation) -> Offer | None:
    going_on = now.client.status.going_on
    if going_on is None:
        return None
    return _waiting(now, going_on) if going_on.has_agreed else _asking(now, going_on)


def _asking(now: Situation, going_on: GoingOn) -> Offer:
    roster, say = now.display.roster, now.language.say
    if going_on.new_host is not None:
        title = say(
            "The game has gone on without the host, at {name}’s table.", name=roster.names[going_on.new_host]
        )
        means = say("You get your seat back from a bot, with a new hand in place of this one.")
        choice = Choice(say("Join them"), Gesture.GO_ON, pawn_picture(roster.pawns[going_on.new_host]), means)
        note = say("Or do nothing, and keep waiting for the old host.")
    else:
        title = say("The host is away. The game can go on.")
        means = say("You keep your cards. Bots take the empty seats, and unseen cards are dealt again.")
        choice = Choice(say("Go on without the host"), Gesture.GO_ON, "play", means)
        note = say("Or do nothing, and keep waiting for the host.")
        if going_on.agreed:
            note = " ".join((_agreed(now, going_on.agreed), say("Agree soon, to keep your cards.")))
    return Offer(Prompt(title, (choice,), note), choice, status=Status(note))


def _waiting(now: Situation, going_on: GoingOn) -> Offer:
    names, language, say = now.display.roster.names, now.language, now.language.say
    wait, hurry = Choice(say("One moment…"), decisive=False), None
    heirs = now.client.lobby.heirs if now.client.lobby else {}
    here = (*now.display.update.seats, *going_on.agreed)
    if going_on.new_host is not None:
        title = say("Joining {name}’s table…", name=names[going_on.new_host])
    elif going_on.cannot_listen and not going_on.agreed:
        title = say("This computer would not let RULZ wait for guests. Check its firewall.")
    elif heirs and set(heirs).isdisjoint(here):
        able = either(language, [names[seat] for seat in heirs])
        title = say("This computer cannot host. Waiting for {names} to go on…", names=able)
    elif going_on.undecided and not now.has_hurried:
        late = listed(language, [names[seat] for seat in going_on.undecided])
        title = say("Waiting for {names} to go on too…", names=late)
        means = say("A bot takes each seat left empty. Whoever comes later gets a new hand.")
        hurry = Choice(say("Go on without {names}", names=late), Gesture.HURRY_ON, "play", means)
    else:
        title = say("Going on without the host…")
    note = _agreed(now, going_on.agreed) or say("If the host is back first, the game goes on as it was.")
    # Not the gold button, so that a second press leaves nobody behind.
    return Offer(Prompt(title, (hurry,) if hurry else (), note), wait, status=Status(note), selected=1)


def _agreed(now: Situation, seats: Sequence[int]) -> str:
    names = [now.display.roster.names[seat] for seat in seats]
    return now.language.say("Ready to go on: {names}.", names=listed(now.language, names)) if names else ""


def news(language: Language, link: LinkStatus, first: Update) -> str:
    """When the link is back, with this first update. Empty if the game is as it was left."""
    say = language.say
    if link.cause is not Cause.HOST_CHANGED:
        older = say("The host has gone on from an earlier save: the last moves are lost.")
        return older if link.moves_lost else ""
    change = next((event for event in reversed(first.events) if isinstance(event, HostChanged)), None)
    if change is not None:
        told = host_change_text(change, Roster.of(language, first))
    else:
        told = say("The table has a new host.")
    if link.moves_lost and not (change and change.moves_lost):
        return " ".join((told, say("The last moves that you saw are lost.")))
    return told


def password_note(language: Language, lobby: Lobby | None) -> str:
    """For an heir, who makes up a password if they came by invitation and so never knew the old one."""
    if lobby is None or not (lobby.is_host and lobby.locked and lobby.host_number):
        return ""
    return language.say("The password may have changed with the host: it is in Table options.")


def phones_awaited(language: Language, lobby: Lobby | None) -> str:
    """In mid-game. Empty once they have all scanned the new host's code."""
    if lobby is None or not lobby.to_scan:
        return ""
    names = listed(language, [name_of(language, lobby.players[seat]) for seat in lobby.to_scan])
    return language.say("Meanwhile, a bot plays for {names}.", names=names)


def first_update(client: Client) -> Update:
    """For an heir's own client, which may have been told more since its table opened."""
    latest, record = client.latest, client.record
    assert latest is not None
    assert record is not None
    past: Any = record.recent_events(RECENT_STEPS)
    return replace(latest, fresh=True, events=tuple(events_for(past, latest.seats)))
