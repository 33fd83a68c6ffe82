"""Pawns, dice and the halves of cards, put together from `resources/art`."""

from core.cards import COLOURS, SCORES, Half
from core.columns import Column
from core.levels import CHARACTERS
from core.rule import Laid, Rule
from core.words.language import Language
from core.words.names import column_name
from core.words.rules import laid_name
from net.presenter.icons import EXCHANGES
from net.web.page.parts import Part, glyph, group, image, text


def picture(name: str) -> Part | None:
    """Of a `Choice`."""
    match name.split("/"):
        case [""]:
            return None
        case ["pawn", number]:
            return pawn(int(number))
        case ["chip", up, direction]:
            return half(Half[up], int(direction))
        case ["card", top, bottom]:
            return group("pair", half(Half[top]), half(Half[bottom]))
    return glyph(name)


def pawn(number: int) -> Part:
    return image(f"pawns/{CHARACTERS[number]}", "pawn")


def die(face: int) -> Part:
    return group(f"icon die face-{face}")


def half(up: Half, direction: int = 0) -> Part:
    if direction:
        way = "right" if direction > 0 else "left"
        return group(f"icon tilted {way}", half(up), group("arrow", glyph(way)))
    if up in COLOURS:
        return group(f"icon square {up.word}", glyph(f"symbols/{up.word}"))
    if up in SCORES:
        return die(up.value)
    if up is Half.ROLL:
        return group("icon die", image("halves/query"))
    if up in EXCHANGES:
        thing, sign = EXCHANGES[up]
        return group(f"icon exchange {sign}", image(thing), image(f"halves/{sign}"))
    return group("icon", image(f"halves/{up.word}"))


def column_pill(language: Language, column: Column) -> Part:
    return text(column_name(language, column), f"pill {column.name.lower()}")


def chip(language: Language, laid: Laid, look: str = "") -> Part:
    name = text(laid_name(language, laid), "unseen")
    return group(f"chip {look}", half(laid.half, laid.direction), name)


def rule_cards(language: Language, rule: Rule, lit: frozenset[int] | None = None) -> Part:
    """`lit` holds indexes in `rule.laid`."""
    columns = [
        group(
            "rule-column",
            column_pill(language, column),
            *(
                chip(language, laid, "lit" if lit and place in lit else "")
                for place, laid in enumerate(rule.laid)
                if laid.column is column
            ),
        )
        for column in Column
        if rule.column(column)
    ]
    return group("rule-cards", *columns)
