import pytest

from core import engine, moves, sets
from core.chance import ScriptedChance
from core.preview import foresee
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.state import State
from core.view import view_of
from core.words.language import load
from core.words.outlook import outlook_text
from core.words.voice import Voice
from tests.support.positions import position
from tests.support.samples import NAMES, assert_clean, game

BOARD = sets.standard().board


def outlook(language, then, *other_rules, square=BOARD.start, you=0):
    """What this THEN would do, in a game of three where a draw has just triggered it."""
    state = State.blank(sets.standard(), 3)
    state.rules = tuple(Rule(parse_columns(rule)) for rule in (f"IF draw THEN {then}", *other_rules))
    state.squares[0] = square
    engine.apply(state, 0, moves.DRAW, ScriptedChance())
    return outlook_text(foresee(view_of(state, 0), [moves.apply(0)]), Voice(language, NAMES, you))


@pytest.mark.parametrize(
    ("then", "english", "french"),
    [
        (
            "3> 2<",
            "you will move forward one square to a red square",
            "vous allez avancer d’une case jusqu’à une case rouge",
        ),
        ("2> 2<", "you will come back to the same square", "vous allez revenir sur la même case"),
        (
            "gain_token roll<",
            "you will gain a token and roll the die to move back",
            "vous allez gagner un jeton et lancer le dé pour reculer",
        ),
        ("discard", "you will discard a card", "vous allez défausser une carte"),
        ("draw x2 all", "everyone will draw 2 cards", "tout le monde va piocher 2 cartes"),
        (
            "draw gain_token all",
            "you will draw a card and gain a token; each opponent will gain a token",
            "vous allez piocher une carte et gagner un jeton ; chaque adversaire va gagner un jeton",
        ),
        (
            "action",
            "you will do the Action “Quack like a duck”",
            "vous allez faire l’Action « Imiter un canard »",
        ),
        (
            "lose_token",
            "nothing will happen, as you have no token left to lose",
            "il ne se passera rien, car vous n’avez plus de jeton à perdre",
        ),
    ],
)
def test_outlooks(language, pick, then, english, french):
    assert outlook(language, then) == pick(english, french)


def test_opponents_who_fare_differently_are_only_counted():
    players = {"tokens": 2}, {"tokens": 1}, {"tokens": 2}
    state = position(*players, rules=["IF roll THEN lose_token x2 all"], dice=[1], moves=["roll"])
    text = outlook_text(foresee(view_of(state, 0), [moves.apply(0)]), Voice(load("en"), NAMES, 0))
    assert text == "you will lose 2 tokens; this also affects 2 opponents"


def test_the_next_rule_is_announced(language, pick):
    assert outlook(language, "gain_token", "IF gain_token THEN 1>", you=None) == pick(
        "Alice will gain a token, then rule 2 triggers",
        "Alice va gagner un jeton, puis la règle 2 se déclenche",
    )


def test_ladders(language, pick):
    assert outlook(language, "1>", square=min(BOARD.ladders)).startswith(
        pick("you will climb the ladder and end up on", "vous allez monter à l’échelle et arriver sur")
    )
    assert outlook(language, "1>", square=max(BOARD.ladders)) == pick(
        "you will win the game", "vous allez gagner la partie"
    )


@pytest.mark.parametrize("seed", range(3))
def test_every_move_of_a_game_has_a_clean_outlook(language, seed):
    for view, decision, _ in list(game(seed, moves=300))[1:]:
        text = outlook_text(foresee(view, [decision.move]), Voice(language, NAMES, 0))
        assert_clean(text, language)
        assert not text.endswith(".")
