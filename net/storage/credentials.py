"""Tokens and passwords: what is kept of each, and how a password is proved without being sent.

A seat's key is all that a host keeps of its token, so that a save that is passed round gives nobody a seat.
Its prefix says how the seat may be claimed. With none, it is by the token itself, over a plain link.
"""

import hashlib
import hmac
import unicodedata
from typing import Literal

TOKEN_BYTES = range(16, 65)

#: By the token, over an encrypted link alone.
ENCRYPTED = "tls:"
#: After a change of host: once, by the `reclaim_secret` of the token that it had; or not at all.
RECLAIM, GONE = "reclaim:", "gone:"

_KEY_ROUNDS = 100_000


def password_secret(password: str, salt: bytes) -> bytes:
    """The same for a password typed with stray spaces round it, or with its accents composed otherwise."""
    typed = unicodedata.normalize("NFC", password.strip()).encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", typed, salt, _KEY_ROUNDS)


def password_proof(
    secret: bytes, nonce: bytes, fingerprint: str | None = None, by: Literal["guest", "host"] = "guest"
) -> bytes:
    """A plain link has no fingerprint. Its hash is another, so that no nonce makes its proof serve here."""
    if fingerprint is None:
        return hmac.digest(secret, nonce, "sha256")
    return hmac.digest(secret, f"{by} {fingerprint} ".encode() + nonce, "sha512")


def token_key(token: bytes) -> str:
    return hashlib.sha256(token).hexdigest()


def reclaim_secret(token: bytes) -> bytes:
    """An heir who is shown it learns nothing of the token."""
    return hmac.digest(token, b"reclaim", "sha256")


def reclaim_key(secret: bytes) -> str:
    return RECLAIM + token_key(secret)


def encrypted_key(token: bytes) -> str:
    return ENCRYPTED + token_key(reclaim_secret(token))


def is_plain(key: str) -> bool:
    """Whether `token_key` made it."""
    return len(key) == 64 and ":" not in key
