"""What a player is told and offered, as plain data. A front end draws it, and reports gestures."""
