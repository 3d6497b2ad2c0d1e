"""Two players: duels and challenges."""
