"""The people of the household."""
