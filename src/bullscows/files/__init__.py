"""Files that are written for the user. The standard library only."""
