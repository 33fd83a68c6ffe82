"""The game screen. `Director` shows what happened; `Desk` offers the player what comes next."""
