"""The board seen from above, its pawns, and what moves on it."""
