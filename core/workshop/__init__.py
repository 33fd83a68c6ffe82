"""Making a set: an unfinished one and its mistakes, a generated one, and what bots make of it."""
