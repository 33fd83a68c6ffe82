"""Whom a guest says hello to. The hello holds its token, so all of this is settled first."""

from dataclasses import dataclass

from net.messages.notices import Cause
from net.storage.tickets import Pin
from net.wire.protocol import Greeting


@dataclass(frozen=True, slots=True)
class Credentials:
    password: str = ""
    #: An invitation's.
    secret: bytes = b""
    #: The fingerprint in that invitation, or one that the player has accepted.
    vouched_for: str | None = None
    #: Use the password at a host that cannot prove it back.
    allows_unproved: bool = False


def objection(
    greeting: Greeting, fingerprint: str | None, pin: Pin | None, credentials: Credentials
) -> Cause | None:
    """Why not to say hello to this host. A plain link has no `fingerprint`."""
    if pin is None and credentials.vouched_for is None:
        cannot_prove = fingerprint is None or greeting.salt is None
        is_in_doubt = credentials.password.strip() and cannot_prove and not credentials.allows_unproved
        return Cause.UNPROVED if is_in_doubt else None
    if fingerprint is None:
        return Cause.NOT_ENCRYPTED
    if pin is not None and fingerprint == pin.fingerprint:
        return None
    if pin is not None and greeting.host_number < pin.host_number:
        return Cause.SUPERSEDED
    if fingerprint == credentials.vouched_for or (
        pin is not None and pin.is_heir(fingerprint, greeting.host_number)
    ):
        return None
    return Cause.NOT_INVITED_HOST if pin is None else Cause.OTHER_CERTIFICATE
