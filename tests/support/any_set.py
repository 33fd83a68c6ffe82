"""Any valid set, for property tests."""

from random import Random

from hypothesis import strategies as st

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, MIN_SQUARES, Board
from core.cards import COLOURS, Card, Half
from core.settings import Settings

ODD_NAMES = (
    *(
        "0",
        "null",
        "CON",
        "nul.txt",
        "com1",
        "..",
        "a/b\\c:d",
        '"',
        "\\",
        '", "deck": {',
        "// x",
        "/* x",
        "# x",
    ),
    *(
        "« Léa »",
        "“a”, b",
        "l'été",
        "{name}",
        "<b>",
        "🎲" * 40,
        "棋" * 40,
        "𠀀" * 40,
        "a\u00a0b",
        "שלום",
        "-",
        "fin.",
    ),
)


@st.composite
def any_set(draw):
    rng = draw(st.integers(0, 2**32).map(Random))
    sizes = draw(st.lists(st.integers(MIN_SQUARES, MAX_SQUARES), min_size=1, max_size=MAX_FLOORS))
    floors = []
    for size, above in zip(sizes, (*sizes[1:], None), strict=True):
        floor = [] if floors else ["start"]
        for _ in range(rng.randint(1, size - 1)):
            floor.append(f"ladder:{rng.randrange(above) if above else 'finish'}")
        floor += [rng.choice(COLOURS).word for _ in range(size - len(floor))]
        floors.append(tuple(rng.sample(floor, size)))
    halves = rng.sample(list(Half), rng.randint(1, len(Half)))
    count = draw(st.integers(sets.MIN_CARDS, sets.MAX_CARDS))
    deck = sorted(Card(*rng.choices(halves, k=2)) for _ in range(count))
    return Settings(
        Board(tuple(floors)), tuple(deck), draw(st.sampled_from(ODD_NAMES) | st.text(max_size=60))
    )
