"""Scripted games: their notation, and the lessons and puzzles written in it."""
