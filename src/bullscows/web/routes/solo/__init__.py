"""One player's games."""
