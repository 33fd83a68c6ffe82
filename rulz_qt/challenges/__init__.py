"""The Actions that the table referees, on screen: challenges and reactions."""
