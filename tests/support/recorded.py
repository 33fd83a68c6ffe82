"""Recorded games, played at once by bots with no table."""

from core import bots, moves, sets
from core.moves import Kind
from core.questions import VerdictQuestion
from core.view import view_of
from net.messages.players import Player
from net.storage.saves import Record
from net.storage.saves.entries import HOST_KEY, Header, Seat, Seating
from net.table.game import Game

ADA = Seat(Player("Ada", 0), HOST_KEY)


def bot(pawn):
    return Seat(Player("", pawn, "greedy"))


def recorded(seed=1, seats=None, steps=5000, settings=None, path=None):
    """A game of at most `steps` positions, in which the greedy bot makes everyone's moves."""
    seating = Seating(tuple(seats or (ADA, bot(1), bot(2), bot(3))))
    record = Record(Header(f"game {seed}", settings or sets.standard(), seed), seating, path)
    game = Game.begin(record)
    while not game.over and len(record) < steps:
        view = view_of(game.state, game.state.asked)
        if isinstance(view.question, VerdictQuestion):
            move = moves.DONE
        else:
            view = view._replace(legal=tuple(move for move in view.legal if move.kind is not Kind.DECLARE))
            move = bots.think("greedy", view, game.bot_luck()).move
        game.play(view.seat, move)
    if path is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"".join(record.lines))
    return record


def watch(window, record, index=0):
    window.go.to_replay(record, index)
    return window.screens[-1]
