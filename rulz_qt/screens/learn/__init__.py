"""Learn by playing: the tutorial and the puzzles, on the real engine and the real game screen."""
