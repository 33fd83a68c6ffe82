"""The words of a set file, however they are typed: any case, accents or none, English or French."""

import re

from core.cards import COLOURS, HALF_BY_WORD, SCORES, Half
from core.files.values import fold

#: Among them, every name that a card shows, in every language.
_OTHER_NAMES = {
    **{half: (f"score {half.word}",) for half in SCORES},
    Half.RED: ("rouge",),
    Half.YELLOW: ("jaune",),
    Half.GREEN: ("vert", "verte"),
    Half.BLUE: ("bleu", "bleue"),
    Half.PURPLE: ("violet", "violette", "mauve", "pourpre"),
    Half.ROLL: ("lancer de dé", "lancer le dé", "lancer", "dé"),
    Half.PAWN: ("pion",),
    Half.DRAW: ("pioche", "piocher", "piocher une carte"),
    Half.DISCARD: ("défausse", "défausser", "défausser une carte"),
    Half.TAKE_CARD: (
        *("steal card", "voler une carte", "voler carte", "vole carte"),
        *("prendre une carte", "prendre carte", "prend carte"),
    ),
    Half.GIVE_CARD: ("donner une carte", "donner carte", "donne carte"),
    Half.GAIN_TOKEN: ("gagner un jeton", "gagner jeton", "gagne jeton"),
    Half.LOSE_TOKEN: ("perdre un jeton", "perdre jeton", "perd jeton"),
    Half.TAKE_TOKEN: (
        *("steal token", "voler un jeton", "voler jeton", "vole jeton"),
        *("prendre un jeton", "prendre jeton", "prend jeton"),
    ),
    Half.GIVE_TOKEN: ("donner un jeton", "donner jeton", "donne jeton"),
    Half.CHEAT: ("triche",),
    Half.X2: ("×2", "double"),
    Half.ALL: ("tous",),
}
_HALVES = {fold(word): half for word, half in HALF_BY_WORD.items()} | {
    fold(name): half for half, names in _OTHER_NAMES.items() for name in names
}
_KEYS = {
    "name": ("nom",),
    "floors": ("etages", "board", "plateau"),
    "deck": ("pioche", "cards", "cartes"),
    "comment": ("comments", "commentaire", "commentaires", "//", "#"),
}
#: What the window says round a square's name: "a red square", « la case départ », "red (heart)".
_ROUND_A_NAME = re.compile(r"^(?:(?:la|une)?case|the|an?(?=\w+square)|l(?=arrivee))|square$|\([^(]*\)$")
_START, _FINISH = ("start", "depart"), ("finish", "arrivee")
#: "ladder:4", « échelle 4 », "ladder to floor 2, square 4", « échelle vers l’arrivée ».
_LADDER = re.compile(
    r"(?:ladder|echelle)(?::|to(?:the)?|versl?)?"
    r"(?:(?P<finish>finish|arrivee)|(?:(?:floor|etage)(?P<floor>[0-9]),?(?:square|case))?(?P<square>[0-9]{1,99}))?"
)


def half(text: str) -> Half | None:
    return _HALVES.get(fold(text))


def key(text: str) -> str:
    word = fold(text)
    return next((key for key, others in _KEYS.items() if word in others), word)


def floors(typed: list[list[str]]) -> tuple[tuple[str, ...], ...]:
    """The board's own word for each square. What is not understood stays as typed, for it to refuse."""
    words = [[_square(text, floor) for text in row] for floor, row in enumerate(typed, 1)]
    if words:
        # Beside a ladder, "finish" may be the finish itself, which is on no floor.
        ways_out = ("ladder",) if any(word.startswith("ladder") for word in words[-1]) else ("finish",)
        words[-1] = ["ladder:finish" if word in ways_out else word for word in words[-1]]
    return tuple(map(tuple, words))


def _square(text: str, floor: int) -> str:
    word = _ROUND_A_NAME.sub("", fold(text))
    if (colour := _HALVES.get(word)) is not None and colour in COLOURS:
        return colour.word
    if word in _START + _FINISH:
        return "start" if word in _START else "finish"
    ladder = _LADDER.fullmatch(word)
    if not ladder or ladder["floor"] not in (None, str(floor + 1)):
        return "ladder:?" if _LADDER.match(word) else text
    if ladder["square"]:
        return f"ladder:{int(ladder['square'])}"
    return "ladder:finish" if ladder["finish"] else "ladder"
