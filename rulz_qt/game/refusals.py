"""Why the table said no, or why the link to it failed."""

from core.refusal import Refusal
from core.words.refusals import refusal_text
from net.messages.notices import Cause, LinkState, LinkStatus, SaveFailed, TableRefusal
from rulz_qt.i18n import language, translate


def why_refused(refusal: Refusal | TableRefusal) -> str:
    if isinstance(refusal, Refusal):
        return refusal_text(language(), refusal)
    reasons = {
        TableRefusal.STALE: translate("The game had already moved on. Have another look."),
        TableRefusal.JUDGED_BY_OTHERS: translate("The other players decide that."),
        TableRefusal.OWN_TURN_ONLY: translate("You may try this Action only on your own turn."),
        TableRefusal.ALREADY_TRIED: translate("You have already tried this Action this turn."),
        TableRefusal.ALREADY_CLAIMED: translate("Somebody has already said so."),
        TableRefusal.CANNOT_BE_ACCUSED: translate("Nobody can judge that player's Actions."),
        TableRefusal.NOTICED_BY_TABLE: translate("The game has to spot that Action for itself."),
        TableRefusal.NO_CHALLENGE: translate("That challenge is already over."),
        TableRefusal.NO_VOTE: translate("That vote is already over."),
        TableRefusal.NOTHING_TO_UNDO: translate("There is nothing to undo."),
        TableRefusal.HOST_ONLY: translate("Only the host can do that."),
        TableRefusal.SEAT_IN_USE: translate("Somebody is still playing in that seat."),
        TableRefusal.PAWN_TAKEN: translate("Somebody else has just taken that pawn."),
        TableRefusal.TABLE_FULL: translate("The table is full."),
        TableRefusal.CHAT_TOO_FAST: translate("Too many messages at once: wait a moment."),
    }
    return reasons.get(refusal, translate("That is not possible just now."))


def link_trouble(status: LinkStatus) -> str:
    if status.state is LinkState.CONNECTED:
        return ""
    if status.state is LinkState.RECONNECTING:
        if status.cause is Cause.HOST_LEFT:
            return translate("The host has left. The game goes on as soon as they continue it.")
        return translate("The link to the host is down. Nothing is lost, and we are trying again…")
    endings = {
        Cause.HOST_LEFT: translate("The host has left the game."),
        Cause.REMOVED: translate("The host has removed you from the table."),
        Cause.DISPLACED: translate("Your seat is now being played from another window."),
        Cause.OTHER_GAME: translate("The host has started another game."),
    }
    other = translate("The link to the host has ended. Leave, then join the game again.")
    return other if status.cause is None else endings.get(status.cause, other)


def save_trouble(failure: SaveFailed | None) -> str:
    if failure is None:
        return ""
    if failure.disk_full:
        return translate("The disk is full. Play on: the game will be saved once there is room.")
    return translate("The game cannot be saved ({cause}). You can play on.").format(cause=failure.cause)
