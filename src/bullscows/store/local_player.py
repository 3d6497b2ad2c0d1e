"""The player at this computer's terminal, and the browsers that play as them."""

from bullscows.store.database import Transaction


def browsers(db: Transaction) -> set[str]:
    return {browser for (browser,) in db.execute("SELECT browser FROM local_browsers")}


def add_browser(db: Transaction, browser: str) -> None:
    db.execute("INSERT INTO local_browsers VALUES (?)", [browser])
