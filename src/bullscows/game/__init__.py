"""The game itself: rules, scores, notation, duels and statistics. The standard library only."""
