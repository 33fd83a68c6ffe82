"""The board: a pyramid seen from above, its pawns, and what moves on it."""

from rulz_qt.board.view import BoardView

__all__ = ["BoardView"]
