"""Help with a game, played here or elsewhere."""
