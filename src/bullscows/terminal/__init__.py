"""The command line. It presents, and holds no rule of the game."""
