"""All that a client and its table say to each other, as plain data."""
