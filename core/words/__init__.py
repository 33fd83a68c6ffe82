"""Cards, rules and moves in words. Every function is given its reader's language: the process has none."""
