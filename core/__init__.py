"""The game itself. Standard library only: no Qt, no sockets, no clock, no global random."""
