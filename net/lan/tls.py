"""TLS 1.3 for a connection that is already open, and the certificates that it shows.

No authority signs these, and their names and dates mean nothing: a guest knows one by its fingerprint.
"""

import hashlib
import ssl
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from net.storage import table_secrets

#: Every TLS connection starts with it. As the start of a frame, it would announce 369 MB.
FIRST_BYTE = 0x16

_RECORD = 2**14
_CERTIFICATE_STARTS = "-----BEGIN CERTIFICATE-----"


class Certificate:
    def __init__(self, path: Path) -> None:
        """From a file that holds its key and then itself. Raises `OSError` or ValueError."""
        _, start, rest = path.read_text("ascii").partition(_CERTIFICATE_STARTS)
        self.fingerprint = _fingerprint(ssl.PEM_cert_to_DER_cert(start + rest))
        self.context = _context(ssl.PROTOCOL_TLS_SERVER)
        self.context.num_tickets = 0
        # With no password given, OpenSSL would ask at the terminal for that of a key that is not ours.
        self.context.load_cert_chain(path, password="")

    @classmethod
    def named(cls, name: str) -> "Certificate":
        """The one in the data folder, made if it is missing or damaged. Raises `OSError`."""
        if path := table_secrets.find_certificate(name):
            with suppress(OSError, ValueError):
                return cls(path)
        text = _new_key_and_certificate()
        with suppress(OSError):
            return cls(table_secrets.keep_certificate(name, text))
        # `ssl` reads a key only from a file. This one is forgotten when the table closes.
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, name).write_bytes(text)
            return cls(Path(folder, name))


class Session:
    """Bytes in, bytes out. asyncio's own TLS cannot start in mid-stream and then close only one way."""

    def __init__(self, write: Callable[[bytes], object], certificate: Certificate | None = None) -> None:
        """A host has a certificate. A guest starts the handshake with `decrypt(b"")`."""
        self._write, self._incoming, self._outgoing = write, ssl.MemoryBIO(), ssl.MemoryBIO()
        context = certificate.context if certificate else _guest_context()
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_side=certificate is not None)
        self.is_ready = False
        self._peer_has_finished = False

    @property
    def peer_fingerprint(self) -> str:
        return _fingerprint(self._tls.getpeercert(binary_form=True) or b"")

    def write_to(self, write: Callable[[bytes], object]) -> None:
        self._write = write

    def send(self, data: bytes) -> None:
        """Dropped during the handshake, when nothing can be said. Raises `OSError`."""
        if self.is_ready:
            self._tls.write(data)
            self._write(self._outgoing.read())

    def decrypt(self, data: bytes) -> bytes:
        """Raises `OSError`, after which nothing more is sent."""
        if self._peer_has_finished:
            # OpenSSL would never read it, and it would pile up.
            raise ConnectionResetError
        self._incoming.write(data)
        plain = b""
        try:
            if not self.is_ready:
                self._tls.do_handshake()
                self.is_ready = True
            # Each read takes one whole record. One more would only raise an error, which is slow.
            while self._incoming.pending and not self._peer_has_finished:
                plain += (more := self._tls.read(_RECORD))
                self._peer_has_finished = not more
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.is_ready = False
            raise
        finally:
            if self._outgoing.pending:
                self._write(self._outgoing.read())
        return plain


def _fingerprint(certificate: bytes) -> str:
    return hashlib.sha256(certificate).hexdigest()


def _context(side: ssl._SSLMethod) -> ssl.SSLContext:
    context = ssl.SSLContext(side)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    return context


@cache
def _guest_context() -> ssl.SSLContext:
    """The handshake still proves that the host has its certificate's key. `wire.trust` judges the rest."""
    context = _context(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


def _new_key_and_certificate() -> bytes:
    # Imported late: a table that is resumed has no need of it.
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "RULZ")])
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return private + builder.sign(key, hashes.SHA256()).public_bytes(pem)
