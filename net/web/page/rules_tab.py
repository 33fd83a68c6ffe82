"""The Rules tab: each rule's cards and sentence, what is true of it now, and what can be done with it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from core import moves
from core.cards import Half
from core.rule import Rule
from core.words.rules import rule_sentence
from net.presenter import overview
from net.presenter.draft import Piece
from net.presenter.labels import move_label
from net.presenter.offer import Offer
from net.presenter.overview import Marks
from net.presenter.presenter import Presenter
from net.web.page.parts import Part, button, glyph, group, keyed, sentence, text
from net.web.page.pictures import half, pawn, rule_cards
from net.web.page.taps import Taps


class _Deed(NamedTuple):
    label: str
    picture: Part
    act: Callable[[], None]


class RulesTab:
    def __init__(self, presenter: Presenter, show: Callable[[str], None]) -> None:
        self._presenter, self._show = presenter, show

    def draw(self, taps: Taps, offer: Offer) -> Part:
        presenter = self._presenter
        rules, marks = presenter.display.position.rules, overview.of(presenter, offer).marks
        cards = [self._rule(taps, row, rule, marks[row]) for row, rule in enumerate(rules)]
        none = text(presenter.language.say("No rule yet. Invent the first one!"), "empty")
        return group("rules-tab", *cards or [none])

    def _rule(self, taps: Taps, row: int, rule: Rule, marks: Marks) -> Part:
        language = self._presenter.language
        look, notes = "rule paper", marks.describe(language)
        if marks.lit is not None:
            notes.insert(0, language.say("It is being applied."))
        if marks.lit is not None or marks.triggered:
            look += " lit"
        elif marks.spent or marks.cheated:
            look += " asleep"
        author = None if marks.author_pawn is None else pawn(marks.author_pawn)
        buttons = [
            button(
                deed.label,
                taps.add(f"{deed.label} {rule.serial}", partial(self._do, deed)),
                deed.picture,
                look="option",
            )
            for deed in self._deeds(row, rule, marks)
        ]
        card = group(
            look,
            group("rule-top", text(str(row + 1), "number"), rule_cards(language, rule, marks.lit), author),
            sentence(rule_sentence(language, rule.laid)),
            text(" ".join(notes), "notes") if notes else None,
            group("options", *buttons) if buttons else None,
            label=language.say("Rule {number}", number=row + 1),
        )
        return keyed(rule.serial, card)

    def _deeds(self, row: int, rule: Rule, marks: Marks) -> Iterator[_Deed]:
        presenter, say, view = self._presenter, self._presenter.language.say, self._presenter.deciding
        if view is not None and moves.apply(row) in view.legal:
            label = move_label(presenter.display.roster, view, moves.apply(row))
            yield _Deed(label, glyph("play"), partial(presenter.pick_rule, row))
        if marks.set_off:
            yield _Deed(say("Set it off"), glyph("bolt"), partial(presenter.open_aside, rule))
        elif marks.claimable:
            yield _Deed(say("Someone did it!"), glyph("hand"), partial(presenter.open_aside, rule))
        for power, label in ((Half.PLUS, say("Add to it")), (Half.CHEAT, say("Cheat it"))):
            piece = self._holding(power)
            if piece is not None and not (power is Half.CHEAT and marks.cheated):
                yield _Deed(label, half(power), partial(presenter.draft.aim, piece, power, row, rule))

    def _holding(self, power: Half) -> Piece | None:
        """The card that is already on a rule comes first, and one in the draft's columns never."""
        draft = self._presenter.draft
        free = (piece for piece in (draft.power, *draft.pieces) if piece and draft.column_of(piece) is None)
        is_over = self._presenter.display.update.over
        return None if is_over else next((piece for piece in free if power in piece.card), None)

    def _do(self, deed: _Deed) -> None:
        """Whatever comes of it is on the first tab."""
        deed.act()
        self._show("hand")
