"""Kill the server 100 times while players guess."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.killing import kill_while_guessing

KILLS = 100


def run() -> None:
    with TemporaryDirectory() as home:
        answered = kill_while_guessing(Path(home), KILLS)
    print(
        f"{KILLS} kills: all {answered:,} answered guesses are stored once, and the file is whole"
    )


if __name__ == "__main__":
    run()
