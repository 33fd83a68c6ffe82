"""The game screen. `Animator` shows what happened, and `OfferView` what the player can do next."""
