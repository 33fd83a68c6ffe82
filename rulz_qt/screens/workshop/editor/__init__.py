"""The parts of the editor: the work in hand, the board, the deck, and what is left to do."""
