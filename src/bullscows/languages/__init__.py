"""The catalogue: one gettext file for each language, named for its tag."""
