"""The server and its pages. They present, and hold no rule of the game."""
