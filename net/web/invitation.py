"""What a table shows, so that phones can join it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Invitation:
    #: To type, such as 192.168.1.20:7860.
    address: str
    secret: str
    #: Asked of those who typed the address.
    code: str

    @property
    def url(self) -> str:
        """A browser sends no fragment, so the secret is in no request line."""
        return f"http://{self.address}/#{self.secret}"

    def modules(self) -> list[list[bool]]:
        """The rows of the URL's QR code, with no margin. True is dark."""
        import segno

        return [[bool(module) for module in row] for row in segno.make_qr(self.url, error="m").matrix]
