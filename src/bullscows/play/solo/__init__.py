"""One player's own: the daily codes, puzzles, help, results and past games."""
