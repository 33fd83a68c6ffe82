"""The protocol of docs/protocol.md, with no socket in it."""
