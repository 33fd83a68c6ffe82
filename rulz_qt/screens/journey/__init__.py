"""The journey's map."""
