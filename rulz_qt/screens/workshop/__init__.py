"""The library of sets, and their editor."""
