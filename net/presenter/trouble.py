"""Why the table said no, or what is wrong with the link to it or with its save."""

from core.refusal import Refusal
from core.words.language import Language, marked
from core.words.refusals import refusal_text
from core.words.system_errors import system_error_text
from net.client import Client
from net.messages.notices import Cause, LinkState, TableRefusal
from net.presenter.attendance import absence

_REFUSALS = {
    TableRefusal.STALE: marked("The game had already moved on. Have another look."),
    TableRefusal.JUDGED_BY_OTHERS: marked("The other players decide that."),
    TableRefusal.OWN_TURN_ONLY: marked("You may try this Action only on your own turn."),
    TableRefusal.ALREADY_TRIED: marked("You have already tried this Action this turn."),
    TableRefusal.ALREADY_CLAIMED: marked("Somebody has already said so."),
    TableRefusal.CANNOT_BE_ACCUSED: marked("Nobody can judge that player's Actions."),
    TableRefusal.NOTICED_BY_TABLE: marked("The game has to spot that Action for itself."),
    TableRefusal.NO_CHALLENGE: marked("That challenge is already over."),
    TableRefusal.NO_VOTE: marked("That vote is already over."),
    TableRefusal.NOTHING_TO_UNDO: marked("There is nothing to undo."),
    TableRefusal.HOST_ONLY: marked("Only the host can do that."),
    TableRefusal.SEAT_IN_USE: marked("Somebody is still playing in that seat."),
    TableRefusal.SEAT_DECLINED: marked("The answer is no, for now. You can keep watching."),
    TableRefusal.PAWN_TAKEN: marked("Somebody else has just taken that pawn."),
    TableRefusal.TABLE_FULL: marked("The table is full."),
    TableRefusal.CHAT_TOO_FAST: marked("Too many messages at once: wait a moment."),
}
_ENDINGS: dict[Cause | None, str] = {
    Cause.HOST_LEFT: marked("The host has left the game."),
    Cause.REMOVED: marked("The host has removed you from the table."),
    Cause.DISPLACED: marked("Your seat is now being played from another window."),
    Cause.OTHER_GAME: marked("The host has started another game."),
    Cause.HOST_CHANGED: marked("The game has gone on with another host. Join it there."),
    Cause.SUPERSEDED: marked("The game has gone on with another host. Join it there."),
}


def why_refused(language: Language, refusal: Refusal | TableRefusal) -> str:
    if isinstance(refusal, Refusal):
        return refusal_text(language, refusal)
    return language.say(_REFUSALS.get(refusal) or marked("That is not possible just now."))


def link_trouble(language: Language, client: Client) -> str:
    status = client.status
    if status.state is LinkState.CONNECTED:
        return ""
    if status.state is LinkState.CLOSED:
        ended = marked("The link to the host has ended. Leave, then join the game again.")
        return language.say(_ENDINGS.get(status.cause, ended))
    if status.other_certificate is not None:
        return language.say("An unknown computer claims to be the host. To trust it, leave and join again.")
    if status.cause is Cause.HOST_CHANGED:
        is_offered = status.going_on is not None and status.going_on.new_host is not None
        found, awaited = (
            marked("The table has a new host."),
            marked("The table is changing host. Looking for the new one…"),
        )
        return language.say(found if is_offered else awaited)
    left, down = marked("The host has left."), marked("The link to the host is down. Trying again…")
    told = (left if status.cause is Cause.HOST_LEFT else down, _prospect(client))
    return " ".join(language.say(each) for each in told if each)


def _prospect(client: Client) -> str:
    """What can come of a game whose host stays away."""
    update = client.latest
    if update is None or update.over or client.status.going_on is not None:
        return ""
    if not (client.lobby and client.lobby.heirs):
        return marked("Only the host can reopen this game, with Continue.")
    if update.seats:
        return marked("You will soon be offered to go on without the host.")
    return marked("If the players go on without the host, you will follow.")


def worst_trouble(language: Language, client: Client) -> str:
    """Empty if there is none."""
    return link_trouble(language, client) or save_trouble(language, client) or absence(language, client)


def save_trouble(language: Language, client: Client) -> str:
    failure = client.save_failure
    if failure is None:
        return ""
    if failure.disk_full:
        return language.say("The disk is full. Play on: the game will be saved once there is room.")
    cause = system_error_text(language, failure.cause)
    return language.say("The game cannot be saved ({cause}). You can play on.", cause=cause)
