"""Positions on a small board, each floor of which has twelve squares and a ladder on the tenth."""

from core.board import Board
from core.scenarios.forced import Goal
from core.view import view_of
from net.messages.players import Player
from net.storage.own_puzzles import OwnPuzzle
from tests.support.positions import position

_SQUARES = ("red", "blue", "green", "yellow", "orange", "purple", "red", "blue")
BOARD = Board(
    (
        ("start", *_SQUARES, "ladder:0", "green", "yellow"),
        ("green", *_SQUARES, "ladder:finish", "red", "blue"),
    )
)
PLAYERS = (Player("Ada", 0), Player("", 1, "greedy"))


def on_small_board(*players, **fields):
    return position(*players, settings={"board": BOARD, "discreet": True}, **fields)


def a_sure_win(game="game", found=0, at="2:7", goal=Goal.WIN):
    """Ada has rolled a 1, and stands just before the ladder. IF 1 THEN 3 takes her up."""
    me = {"at": at, "tokens": 3, "hand": ["blue/1", "green/3"]}
    state = on_small_board(me, {"hand": ["red/5"]}, dice=[1], moves=["roll"])
    return OwnPuzzle(game, view_of(state, 0), goal, PLAYERS, found)
