"""The game itself: rules, scores and notation. Pure, and the standard library only."""
