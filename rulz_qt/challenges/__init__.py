"""The Actions that the table referees, on screen: challenges, reactions, and the clock on a roll."""
