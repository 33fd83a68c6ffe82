"""The words of a set file, however they are typed: any case, accents or none, English or French."""

import re
import unicodedata

from core.cards import COLOURS, HALF_BY_WORD, Half

_OTHER_NAMES = {
    Half.RED: ("rouge",),
    Half.YELLOW: ("jaune",),
    Half.GREEN: ("vert", "verte"),
    Half.BLUE: ("bleu", "bleue"),
    Half.PURPLE: ("violet", "violette", "mauve", "pourpre"),
    Half.ROLL: ("lancer de dé", "lancer le dé", "lancer", "dé"),
    Half.PAWN: ("pion",),
    Half.DRAW: ("piocher", "piocher une carte"),
    Half.DISCARD: ("défausser", "défausser une carte"),
    Half.TAKE_CARD: ("prendre une carte", "prendre carte"),
    Half.GIVE_CARD: ("donner une carte", "donner carte"),
    Half.GAIN_TOKEN: ("gagner un jeton", "gagner jeton"),
    Half.LOSE_TOKEN: ("perdre un jeton", "perdre jeton"),
    Half.TAKE_TOKEN: ("prendre un jeton", "prendre jeton"),
    Half.GIVE_TOKEN: ("donner un jeton", "donner jeton"),
    Half.CHEAT: ("triche",),
    Half.X2: ("×2",),
    Half.ALL: ("tous",),
}
_KEYS = {"nom": "name", "etages": "floors", "pioche": "deck", "cartes": "deck", "commentaire": "comment"}
_PLACES = {"depart": "start", "echelle": "ladder", "arrivee": "finish"}


def fold(text: str) -> str:
    """Without case, accents, spaces, invisible marks, underscores or the "!" of "Tous !"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    visible = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return re.sub(r"[\s_!]", "", visible)


_HALVES = {fold(word): half for word, half in HALF_BY_WORD.items()} | {
    fold(name): half for half, names in _OTHER_NAMES.items() for name in names
}


def half(text: str) -> Half | None:
    return _HALVES.get(fold(text))


def key(text: str) -> str:
    return _KEYS.get(fold(text), fold(text))


def square(text: str) -> str:
    """The board's own word for a square. What is not understood stays as typed, for the error to quote."""
    colour = half(text)
    if colour is not None and colour in COLOURS:
        return colour.word
    word = ":".join(_PLACES.get(part, part) for part in fold(text).split(":"))
    if word == "start" or word.partition(":")[0] == "ladder":
        return re.sub(r":0+(?=[0-9])", ":", word)
    return text
