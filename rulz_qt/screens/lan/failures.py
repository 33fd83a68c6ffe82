"""Why a join failed or a link ended, and what to try."""

from core.words.language import marked
from net.messages.notices import Cause
from rulz_qt.i18n import say

_MOVED = marked("This table has a new host. Try again in a moment, or look for it in the list of games.")
_NOT_RECOGNISED = marked(
    "The computer that answered is not the one expected, so RULZ did not join it. If the host has "
    "changed computer, ask them for a new invitation."
)
_NOT_PROVED = marked(
    "The computer that answered could not show that it knows the password. Somebody may be posing as the "
    "host: ask the host for an invitation."
)
_CAUSES = {
    Cause.BAD_ADDRESS: marked(
        "That is not an address. Type the one on the host’s screen, such as 192.168.1.20:7859, or paste a "
        "whole invitation, from “RULZ1” on."
    ),
    Cause.UNKNOWN_HOST: marked("No computer has that name here. Try the numbers on the host’s screen."),
    Cause.NOT_HOSTING: marked(
        "That computer is there, but is not hosting a game. Check that its table is "
        "open, and the number after the colon."
    ),
    Cause.NO_ANSWER: marked(
        "Nothing answered. Check that you are both on the same Wi-Fi or network, and "
        "that the host’s firewall lets RULZ through."
    ),
    Cause.NOT_RULZ: marked("Another program answered, not RULZ. Check the number after the colon."),
    Cause.OTHER_VERSION: marked(
        "The host has another version of RULZ. Install the same one on both computers."
    ),
    Cause.PASSWORD_NEEDED: marked("This game has a password. Ask the host for it."),
    Cause.WRONG_PASSWORD: marked("That is not the password. Check it with the host."),
    Cause.TABLE_FULL: marked("The table is full. You can watch, or ask the host to free a seat."),
    Cause.ALREADY_STARTED: marked(
        "The game has already started. You can watch, or ask the host for a bot’s seat. "
        "If you had a seat, join under the same name."
    ),
    Cause.TOO_MANY_CONNECTIONS: marked("Too many people are connected to this game. Try again in a moment."),
    Cause.OTHER_GAME: marked("The host has opened another table. Join that one from the list."),
    Cause.REMOVED: marked("The host has removed you from the table.", "lobby"),
    Cause.DISPLACED: marked("Your seat is now being played from another window.", "lobby"),
    Cause.HOST_LEFT: marked("The host has closed the table."),
    Cause.BAD_MESSAGE: marked(
        "The two computers did not understand each other. Check that both have the same version of RULZ."
    ),
    Cause.HOST_CHANGED: _MOVED,
    Cause.BECAME_HOST: _MOVED,
    Cause.SUPERSEDED: marked(
        "The game has gone on without this host. Join the new host’s table, from the list or with their "
        "invitation."
    ),
    Cause.NOT_ENCRYPTED: marked(
        "This table should be encrypted, and the computer that answered is not, so RULZ told it nothing. "
        "The host may have gone back to an older RULZ, or somebody may be posing as them."
    ),
    Cause.NOT_INVITED_HOST: _NOT_RECOGNISED,
    Cause.OTHER_CERTIFICATE: _NOT_RECOGNISED,
    Cause.UNPROVED: _NOT_PROVED,
    Cause.FALSE_PROOF: _NOT_PROVED,
    Cause.BAD_INVITATION: marked(
        "Part of this invitation is missing or has been changed. Copy all of it again, from “RULZ1” to "
        "its last letter."
    ),
}
_TABLE_GONE = marked(
    "The table of this invitation is not open. Ask the host to open it, or for a new invitation."
)
#: In place of advice about an address, which a guest with an invitation has never seen.
_WHEN_INVITED = {
    Cause.NOT_HOSTING: _TABLE_GONE,
    Cause.NOT_RULZ: _TABLE_GONE,
    Cause.OTHER_GAME: marked("This invitation is for an earlier table. Ask the host for a new one."),
    Cause.NO_ANSWER: marked(
        "Nothing answered. An invitation works only on the host’s Wi-Fi or network, or over a VPN that you "
        "share. Check also that the host’s firewall lets RULZ through."
    ),
    Cause.PASSWORD_NEEDED: marked(
        "The password has changed since this invitation was sent. Type the new one, or ask the host for a "
        "new invitation."
    ),
}
#: The same for Continue.
_WHEN_RETURNING = dict.fromkeys(
    (Cause.NOT_HOSTING, Cause.NOT_RULZ),
    marked("That table is not open now. Its game may have ended, or its host has yet to open it again."),
)


def explain(cause: Cause | None, *, is_invited: bool = False, is_return: bool = False) -> str:
    causes = _CAUSES | (_WHEN_INVITED if is_invited else _WHEN_RETURNING if is_return else {})
    if cause is not None and cause in causes:
        return say(causes[cause])
    return say("The connection was lost. Check your Wi-Fi, then try again.")
