"""A class, as its teacher and its pupils see it."""
