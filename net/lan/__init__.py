"""Sockets: hosting, joining and finding a table over TCP."""
