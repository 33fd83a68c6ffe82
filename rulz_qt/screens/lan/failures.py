"""Why a join failed or a link ended, and what to try."""

from core.words.language import marked
from net.messages.notices import Cause
from rulz_qt.i18n import say

_CAUSES = {
    Cause.BAD_ADDRESS: marked(
        "That is not an address. Copy the one on the host’s screen: it looks like 192.168.1.20:7859."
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
}


def explain(cause: Cause | None) -> str:
    if cause is not None and cause in _CAUSES:
        return say(_CAUSES[cause])
    return say("The connection was lost. Check your Wi-Fi, then try again.")
