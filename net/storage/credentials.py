"""Tokens and passwords: what is kept of each, and how a password is proved without being sent."""

import hashlib
import hmac
import unicodedata

TOKEN_BYTES = range(16, 65)

_KEY_ROUNDS = 100_000


def password_secret(password: str, salt: bytes) -> bytes:
    """The same for a password typed with stray spaces round it, or with its accents composed otherwise."""
    typed = unicodedata.normalize("NFC", password.strip()).encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", typed, salt, _KEY_ROUNDS)


def password_proof(secret: bytes, nonce: bytes) -> bytes:
    return hmac.digest(secret, nonce, "sha256")


def token_key(token: bytes) -> str:
    """What a host keeps, so that a save that is passed round gives nobody a seat."""
    return hashlib.sha256(token).hexdigest()
