"""The numbers of worksheets. Apart from them, so that reading options loads no NumPy."""

from random import Random

LARGEST_SEED = 999_999_999


def new_seed(random: Random) -> int:
    """Short enough to copy from a page of answers."""
    return random.randrange(100_000)
