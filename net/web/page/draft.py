"""Building a rule by taps: the slots, the rules that Plus or Cheat may go on, and the held card's tools."""

from collections.abc import Callable
from functools import partial

from core import moves
from core.board import FORWARD
from core.cards import NEVER_LAID, Half
from core.columns import Column
from core.rule import takes_direction
from core.words.explanations import column_help, half_help
from core.words.language import marked
from core.words.names import column_name, half_name
from core.words.refusals import refusal_text
from core.words.rules import laid_name, rule_text
from net.presenter import draft_words, overview
from net.presenter.draft import Piece
from net.presenter.offer import Offer, Slots, Status, Tone
from net.presenter.presenter import Presenter
from net.web.page.frame import status_line
from net.web.page.hand import Hand, identity
from net.web.page.parts import Part, button, glyph, group, heading, sentence
from net.web.page.pictures import chip, column_pill, half, rule_cards
from net.web.page.taps import Taps

_PUT, _CANNOT_PUT = marked("Put {half} in {column}"), marked("{half} cannot go in {column}")


class DraftPage:
    def __init__(self, presenter: Presenter, hand: Hand, taps: Taps) -> None:
        self._now, self._draft, self._hand, self._taps = presenter, presenter.draft, hand, taps
        self._language, self._say = presenter.language, presenter.language.say

    def body(self, offer: Offer, slots: Slots) -> Part:
        held, draft = self._hand.held, self._draft
        if held is not None and held.half in NEVER_LAID:
            return self._targets(offer, held)
        power = self._power() if draft.power is not None else None
        if draft.cheating and draft.target is not None and held is None:
            cards = rule_cards(self._language, draft.target)
        else:
            cards = group("slots", *map(self._slot, Column), label=self._say("Your draft rule"))
        status = offer.status
        if held is not None and not self._now.remark.text:
            status = Status(half_help(self._language, held.half, draft.column_of(held)))
        words = sentence(slots.sentence) if slots.sentence else None
        return group("paper draft", power, cards, words, status_line(status))

    def tools(self) -> list[Part] | None:
        """For the card that is held, in place of the offer's buttons."""
        held, draft, say, now = self._hand.held, self._draft, self._say, self._now
        if held is None:
            return None
        put_back = button(
            say("Put the card back"), self._taps.add("put back", self._hand.put_back), look="quiet"
        )
        if draft.in_hand(held):
            if now.objection(moves.discard(held.card)):
                return [put_back]
            discard = self._tap(held, "discard", partial(now.give_up, moves.discard(held.card)))
            return [button(say("Discard it"), discard, glyph("bin"), look="quiet"), put_back]
        other = half_name(self._language, held.other)
        flip = self._tap(held, "flip", partial(self._flip, held))
        take_back = self._tap(held, "take back", partial(draft.take_back, held))
        return [
            button(say("Turn over to {half}", half=other), flip, glyph("flip"), look="quiet"),
            button(say("Back to my hand"), take_back, glyph("undo"), look="quiet"),
        ]

    def _tap(self, piece: Piece, meaning: str, act: Callable[[], object]) -> str:
        """One that lets go of the held card."""

        def run() -> None:
            self._hand.held = None
            act()

        return self._taps.add(f"{meaning} {identity(piece)} {piece.half.name}", run)

    def _flip(self, piece: Piece) -> None:
        if problem := self._draft.flip(piece):
            self._now.complain(refusal_text(self._language, problem))

    def _slot(self, column: Column) -> Part:
        language, say, draft, held = self._language, self._say, self._draft, self._hand.held
        pieces, where = draft.columns[column], column_name(language, column)
        cards = [chip(language, laid, "fixed") for laid in draft.fixed(column)]
        is_roomy = len(cards) + len(pieces) < 2
        for piece in pieces:
            cards.append(self._drafted(piece, column, is_roomy=is_roomy))
            cards += self._knobs(piece, column, is_roomy=is_roomy) if held is None else ()
        hint = "" if cards else draft_words.slot_hint(language, column).replace("\n", " ")
        end, look = None, "slot"
        if held is None and not cards:
            explain = partial(self._now.set_remark, Status(column_help(language, column)))
            tap = self._taps.add(f"explain {column.name}", explain)
            end = button(hint, tap, look="place", name=say("{column} slot", column=where))
        elif held is not None and held not in pieces[-1:]:
            tap, fits = self._laying(held, column, len(pieces) - (held in pieces))
            name = say(_PUT if fits else _CANNOT_PUT, half=half_name(language, held.half), column=where)
            end = button(hint, tap, glyph("plus") if fits else None, look="place", name=name)
            look = "slot open" if fits else "slot shut"
        return group(look, column_pill(language, column), *cards, end, label=where)

    def _laying(self, held: Piece, column: Column, index: int) -> tuple[str, bool]:
        """The tap, and whether the card fits there. If not, the tap says why."""
        where = f"{column.name} {index}"
        if problem := draft_words.why_not_in_column(self._language, self._draft, held, column, index):
            return self._taps.add(f"why not {where}", partial(self._now.complain, problem)), False
        return self._tap(held, f"lay {where}", partial(self._draft.lay, held, column, index)), True

    def _drafted(self, piece: Piece, column: Column, *, is_roomy: bool) -> Part:
        """A tap picks it up or, while another card is held, puts that one after it."""
        language, say, draft, held = self._language, self._say, self._draft, self._hand.held
        laid = piece.laid(column)
        name = say(
            "{card}, in {column}", card=laid_name(language, laid), column=column_name(language, column)
        )
        if held is None or held is piece:
            tap = self._picking(piece)
        else:
            others = [each for each in draft.columns[column] if each is not held]
            tap, _ = self._laying(held, column, others.index(piece) + 1)
            name = say("{half} after {card}", half=half_name(language, held.half), card=name)
        look = "chip" + " ghost" * draft.suggested + " misplaced" * bool(draft.misplaced(piece, piece.half))
        label, picture = half_name(language, piece.half) if is_roomy else "", half(piece.half, laid.direction)
        return button(label, tap, picture, look=look, pressed=piece is held, name=name)

    def _knobs(self, piece: Piece, column: Column, *, is_roomy: bool) -> list[Part]:
        """The button for its direction, or for its Action."""
        say, taps = self._say, self._taps
        if takes_direction(column, piece.half):
            way = say("Forward") if piece.direction == FORWARD else say("Backward")
            tilt = taps.add(f"tilt {identity(piece)} {piece.direction}", partial(self._draft.tilt, piece))
            name = say("Change the direction of {card}", card=laid_name(self._language, piece.laid(column)))
            return [button(way if is_roomy else "", tilt, glyph("flip"), look="knob", name=name)]
        if piece.half is Half.ACTION:
            edit = taps.add(f"edit {identity(piece)}", partial(self._now.edit_action, piece))
            label = say("Change") if is_roomy else ""
            return [button(label, edit, glyph("chat"), look="knob", name=say("Change the Action"))]
        return []

    def _picking(self, piece: Piece) -> str:
        if piece is self._hand.held:
            return self._taps.add("put back", self._hand.put_back)
        return self._taps.add(f"pick {identity(piece)}", partial(self._hand.pick, piece, piece.half))

    def _power(self) -> Part:
        power, say = self._draft.power, self._say
        assert power is not None
        label = (
            f"{half_name(self._language, power.half)} {say('on rule {number}', number=self._draft.row + 1)}"
        )
        return button(label, self._picking(power), half(power.half), look="chip power")

    def _targets(self, offer: Offer, held: Piece) -> Part:
        language, say, now = self._language, self._say, self._now
        rules, tiles = now.display.position.rules, []
        for row, (rule, marks) in enumerate(zip(rules, overview.of(now, offer).marks, strict=True)):
            aim = partial(self._draft.aim, held, held.half, row, rule)
            problem = draft_words.why_not_on_rule(language, held, cheated=marks.cheated)
            tap = None if problem else self._tap(held, f"aim {rule.serial}", aim)
            note = problem or " ".join((rule_text(language, rule.laid), *marks.describe(language)))
            tiles.append(button(say("Rule {number}", number=row + 1), tap, look="tile open", note=note))
        title = say("Which rule?") if rules else say("There is no rule on the table yet.")
        about = status_line(Status(half_help(language, held.half, None), Tone.PLAIN))
        return group("paper", heading(title), about, *tiles)
