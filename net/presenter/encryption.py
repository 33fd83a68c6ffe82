"""Who could listen in on a table, and whether its host is the right one, in words that ask for no lesson."""

from dataclasses import dataclass

from core.words.grammar import listed
from core.words.language import Language
from net.client import Client
from net.presenter.roster import name_of, spectator_name


@dataclass(frozen=True, slots=True)
class Doubt:
    """A question about a host. Refusing is the safe answer, and so the default."""

    title: str
    paragraphs: tuple[str, ...]
    accept: str
    refuse: str


def other_certificate(language: Language) -> Doubt:
    say = language.say
    return Doubt(
        say("Has the host changed computer?"),
        (
            say("This table now answers from a computer that RULZ does not recognise."),
            say(
                "That is normal if the host has opened the saved game on another one. If not, somebody may "
                "be posing as the host, to take your seat. Ask the host before you say yes."
            ),
        ),
        say("Yes, it is the host"),
        say("Do not connect"),
    )


def unproved_password(language: Language, *, is_plain: bool) -> Doubt:
    say = language.say
    no_password = say(
        "This table no longer asks for a password. Either the host has just removed it, or somebody is "
        "posing as the host. Ask the host before you join."
    )
    why = plain_password_warning(language) if is_plain else no_password
    return Doubt(say("RULZ cannot check this host"), (why,), say("Join anyway"), say("Cancel"))


def plain_password_warning(language: Language) -> str:
    return language.say(
        "This connection is not encrypted, probably because the host has an older RULZ. Somebody on this "
        "network could work out the password, or pose as the host. Go on only if you trust the network."
    )


def plain_links(language: Language, client: Client) -> str:
    """For a computer's lobby. Empty if every link between computers is encrypted."""
    lobby, say = client.lobby, language.say
    assert lobby is not None
    if not client.link.is_encrypted:
        if lobby.is_host:
            return say("Nothing is encrypted: this computer lacks the Python package “cryptography”.")
        return say("Your connection is not encrypted: the host probably has an older RULZ.")
    names = [name_of(language, player) for seat, player in enumerate(lobby.players) if seat in lobby.plain]
    names += [spectator_name(language, each.name) for each in lobby.spectators if each.is_plain]
    if not names:
        return ""
    return say("Not encrypted for {names}, on an older RULZ.", names=listed(language, names))


def encrypted_links(language: Language, client: Client) -> str:
    """It speaks only for computers: a lobby does not tell which spectators are on a phone."""
    if client.lobby is not None and client.lobby.phones:
        return language.say("Encrypted between computers, but not for phones.")
    return language.say("Encrypted between computers.")
