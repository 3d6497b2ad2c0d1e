"""`python -m bullscows.coach.puzzles COUNT` adds puzzles until each mode and grade has so many."""

from pathlib import Path

import click

from bullscows.coach.puzzles.catalogue import PUZZLE_GRADES, SHIPPED, file_for
from bullscows.coach.puzzles.making import Maker
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.game.rules import MODES, Rules

# No secret comes up again so soon. Colours has too few codes for never.
_FRESH_FOR = 200


@click.command()
@click.argument("count", type=click.IntRange(1))
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), default=SHIPPED)
def main(count: int, folder: Path) -> None:
    """Add puzzles until each mode and grade has COUNT. Those already there never change."""
    folder.mkdir(parents=True, exist_ok=True)
    for mode in MODES:
        maker = Maker(Rules(mode))
        for grade in PUZZLE_GRADES:
            path = file_for(folder, mode, grade)
            # A line at a time, so that a run that is stopped loses nothing.
            with path.open("a", encoding="ascii", newline="\n", buffering=1) as file:
                secrets = [line.split()[0] for line in path.read_text("ascii").splitlines()]
                for number in range(len(secrets) + 1, count + 1):
                    chance = SeededRandom(f"puzzle|{mode}|{grade}|{number}")
                    made = next(maker.make(grade, chance, set(secrets[-_FRESH_FOR:])))
                    print(made.secret, *(row.guess for row in made.rows), file=file)
                    secrets.append(made.secret)
            click.echo(f"{path.name}: {len(secrets)}")


if __name__ == "__main__":
    main()
