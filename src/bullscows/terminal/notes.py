"""A player's notes in the terminal: typing them, and showing them."""

import re
from collections.abc import Sequence

import click

from bullscows.game.errors import BadInput
from bullscows.play import games
from bullscows.play.backend import Backend
from bullscows.records.games import Mark, Note, SavedGame
from bullscows.terminal.screen import pegs, say
from bullscows.text.messages import listed
from bullscows.text.words import PLACE_NAMES

NOTES_HELP = """\
  out {0}      note that {0} is not in the code
  in {0}       note that {0} is in the code
  not {0} 2    note that {0} is not second
  clear {0}    remove the notes on {0}
  notes      show your notes"""

_NOTE = re.compile(r"(out|in|clear)(?![a-z])\s*(.*)")
_NOTES: dict[str, Note | None] = {"out": "out", "in": "in", "clear": None}
_NOT_AT = re.compile(
    r"not (\w+) (?:at |in |place )*(\w+)|(\w+) (?:is )?not (?:at |in |place )*(\w+)"
)


def obey_note(backend: Backend, saved: SavedGame, words: str, offered: Sequence[Mark] = ()) -> bool:
    """If the line is about notes, do what it says, in `saved` too. Returns whether it was.

    `offered` are the notes of the last nudge.
    """
    mine, example = (backend, saved.player, saved.id), saved.game.rules.alphabet[-1]
    if words in ("notes", "note"):
        show_notes(saved)
        say(
            f"To make one, type: out {example}, in {example}, not {example} 2 or clear {example}.",
            "  ",
        )
        return True
    if words == "note it":
        if not offered:
            raise BadInput(
                "no_nudge", "There is no step to note yet. Type help to see how to get one."
            )
        with games.changing(*mine) as after:
            games.add_marks(after, offered)
    elif note := _NOTE.fullmatch(words):
        after = games.set_notes(*mine, note[2], _NOTES[note[1]])
        if note[1] == "clear":
            after = games.set_place_notes(*mine, note[2], None, is_out=False)
    elif found := _NOT_AT.fullmatch(words):
        symbol, place = filter(None, found.groups())
        after = games.set_place_notes(*mine, symbol, _place(place), is_out=True)
    elif words.split()[:1] == ["not"]:
        raise BadInput("no_place", f"Say what is not where, like this: not {example} 2")
    else:
        return False
    saved.notes, saved.not_at = after.notes, after.not_at
    show_notes(saved)
    return True


def show_notes(saved: SavedGame) -> None:
    parts, alphabet = [], saved.game.rules.alphabet
    for note, heading in (("in", "in the code"), ("out", "ruled out")):
        if marked := [symbol for symbol in alphabet if saved.notes.get(symbol) == note]:
            parts.append(f"{heading}: {' '.join(map(pegs, marked))}")
    for symbol in (s for s in alphabet if saved.not_at.get(s) and saved.notes.get(s) != "out"):
        places = (PLACE_NAMES[place - 1] for place in saved.not_at[symbol])
        parts.append(f"{pegs(symbol)} is not {listed(places, 'or')}")
    click.echo(f"  Notes: {'; '.join(parts) or 'none'}")


def _place(word: str) -> int:
    """From "2", "2nd" or "second". Anything else is 0, which is no place."""
    if word in PLACE_NAMES:
        return PLACE_NAMES.index(word) + 1
    return int(word[0]) if re.fullmatch(r"\d(?:st|nd|rd|th)?", word) else 0
