"""Starting a solo game from a position of a replay or of a review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.bots import LEVELS
from core.bots.coach import BestMove, Hint
from core.view import sample_state
from net.client import local
from net.client.playback import Playback
from net.messages.players import Player
from net.presenter.roster import Roster
from net.storage import paths
from rulz_qt.art import paint_pawn
from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import say
from rulz_qt.screens.parts import new_games
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


def reseated(players: Sequence[Player], seat: int) -> list[Player]:
    """This computer's player at `seat`, and bots at the others. People's names stay with their pawns."""
    taken = players[seat]
    me = Player(taken.name if taken.bot is None else new_games.myself().name, taken.pawn)
    bots = [
        player if player.bot in LEVELS else replace(player, bot=new_games.bot_level()) for player in players
    ]
    return [*bots[:seat], me, *bots[seat + 1 :]]


def choose_seat(
    window: MainWindow, parent: QWidget, playback: Playback, roster: Roster, active: int
) -> Sheet:
    sheet = Sheet(parent, say("Whose place do you take?"), width=480)
    notes = [say("A new game starts from this position, against bots and with new dice.")]
    if not playback.finished:
        notes.append(say("The hidden cards are dealt again."))
    sheet.body.add(Label(" ".join(notes), 15, "ink_soft"))
    for seat in range(len(roster.names)):
        name = roster.label(seat)
        label = say("{name} (playing now)", name=name) if seat == active else name
        button = Button(label, Look.PAPER, icon=partial(_draw_pawn, roster.pawns[seat]))
        button.clicked.connect(sheet.close)
        button.when_clicked(partial(_start, window, playback, seat))
        sheet.body.add(button)
    sheet.add_button(say("Cancel"))
    return sheet


def try_move(window: MainWindow, players: Sequence[Player], move: BestMove) -> None:
    """It takes only the player's own view, so a guest can do it too. The move is there as a hint."""
    view = move.view
    assert view.seat is not None
    new_games.new_game(
        window, view.settings, reseated(players, view.seat), state=sample_state(view, Random())
    )
    screen = window.screens[-1]
    if isinstance(screen, GameScreen) and screen.presenter.view is not None:
        screen.presenter.give_hint(screen.presenter.view, Hint(move.plan[0], None, move.after, move.plan[1:]))


def _draw_pawn(pawn: int, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_pawn(painter, rect.adjusted(-9, -6, 3, 6), pawn)


def _start(window: MainWindow, playback: Playback, seat: int) -> None:
    players = reseated(playback.record.players, seat)
    known = None if playback.finished else playback.open_seats
    window.go.to_table(
        local.play_on(playback.record, playback.index, players, path=paths.new_save(), known=known)
    )
