"""The SQLite file. All SQL lives here."""
