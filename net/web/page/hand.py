"""The cards of the hand, and the one that has been picked up by a tap on one of its halves."""

from functools import partial

from core.cards import Half
from core.words.names import half_name
from net.presenter.draft import Piece
from net.presenter.offer import ActionForm, ChallengeCard, Offer, Prompt
from net.presenter.presenter import Presenter
from net.presenter.setting_off import live_halves
from net.web.page.parts import Part, button, glyph, group, keyed
from net.web.page.pictures import half
from net.web.page.taps import Taps


def identity(piece: Piece) -> str:
    """For the meaning of a tap. It tells like cards apart."""
    return f"{piece.serial} {piece.card}"


class Hand:
    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._draft = presenter, presenter.draft
        self.held: Piece | None = None

    @property
    def can_back_out(self) -> bool:
        now = self._presenter
        return self.held is not None or now.aside is not None or now.at_form

    def offer(self) -> Offer:
        """The presenter's. A card is let go once it is lost, or when a question will not wait."""
        self._presenter.carrying = self.held is not None
        offer = self._presenter.offer()
        if self.held is not None and (offer.is_pressing or self.held not in self._draft.pieces):
            self.held = None
            return self.offer()
        return offer

    def pick(self, piece: Piece, up: Half) -> None:
        self.held = piece
        if piece.half is not up:
            self._draft.flip(piece)
        self._presenter.edited()

    def put_back(self) -> None:
        self.held = None
        self._presenter.edited()

    def back_out(self) -> None:
        if self.held is not None:
            self.put_back()
        else:
            self._presenter.back_out()

    def part(self, taps: Taps, offer: Offer) -> Part | None:
        now, page = self._presenter, offer.page
        if now.view is None or isinstance(page, ActionForm | ChallengeCard):
            return None
        if isinstance(page, Prompt) and not page.open_hand and (page.takes_a_card or len(page.choices) > 1):
            return None  # The answers need the room.
        cards = [self._card(taps, piece, offer) for piece in self._draft.pieces if self._draft.in_hand(piece)]
        return group("hand", *cards, label=now.language.say("Your hand")) if cards else None

    def _card(self, taps: Taps, piece: Piece, offer: Offer) -> Part:
        now, live = self._presenter, live_halves(self._presenter)
        language, say = now.language, now.language.say

        def end(up: Half) -> Part:
            is_held, tap = piece is self.held and piece.half is up, None
            if is_held:
                tap = taps.add("put back", self.put_back)
            elif not offer.is_pressing:
                tap = taps.add(f"pick {identity(piece)} {up.name}", partial(self.pick, piece, up))
            label, other = half_name(language, up), half_name(language, piece.card.other(up))
            name = say("Card: {half}, with {other} on its other half", half=label, other=other)
            if up in live:
                name += ". " + say("In IF, “{half}” would trigger right now.", half=label)
            spark = group("spark", glyph("bolt")) if up in live else None
            look = f"end is-{up.word}"
            return button(label, tap, half(up), spark, look=look, pressed=is_held, name=name)

        return keyed(piece.serial, group("card", *map(end, piece.card)))
