"""Telling a win from a loss, by comparing what the program prints in each."""

import re
from collections.abc import Iterable, Mapping

from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.player import Playthrough
from bullscows.teach.judge.values import showing, shown
from bullscows.teach.steps import ATTEMPTS

# Wording is used only where comparing cannot decide: on a line that wins and losses both print.
_LOSING = re.compile(
    r"\b(you('ve| have)? (loo?se|lost|failed)\b(?!\W*#)|(bad|hard|better|tough) luck|unlucky|loser"
    r"|(sorry|too bad).*#|(ran|run|'re|are|^) ?out of (guess|goes|tries|attempts|turns|lives))",
    re.IGNORECASE,
)
_NEUTRAL = re.compile(
    r"\W*(game over\W*)?(it|(\w+ ){0,3}(number|code|answer|secret))?( was| is)?[\W#]*",
    re.IGNORECASE,
)


def check_endings(loss: Playthrough, wins: Mapping[int, Playthrough]) -> None:
    """`wins` holds a game for each guess at which it was won."""
    number = showing(loss.plan.number)
    if not number.search(loss.turns[-1].text):
        raise Finding(
            f"After ten wrong guesses the game ended without showing the number, which was "
            f"{loss.plan.number}. Tell the player what it was."
        )
    ordinary = _shapes([loss.intro, *(turn.text for turn in loss.turns[:-1])])
    lost = _ending(loss) - ordinary
    telling = _shapes(filter(number.search, loss.turns[-1].text.splitlines()))
    if telling and telling <= ordinary:
        raise Finding(
            f"The game said {_quote(loss, telling)} before the ten attempts were over. "
            "Show the number only at the end, after the loop."
        )
    usual_win = _ending(wins[3]) - ordinary
    only_lost = lost - usual_win
    for turn, game in wins.items():
        won = _ending(game) - ordinary
        tenth = turn == ATTEMPTS
        when = f"The player guessed {loss.plan.number} rightly on guess {turn}."
        # A tenth-guess win may truly say that the guesses have run out.
        losing = [s for s in won & lost if _LOSING.search(s) and not (tenth and "out of" in s)]
        as_if_lost = won & only_lost & telling or (only_lost if only_lost <= won else set())
        if (
            losing
            or (as_if_lost & telling and won <= lost | usual_win)
            or (tenth and won and won == lost)
        ):
            said = _quote(game, losing or as_if_lost or won)
            if tenth:
                raise Finding(
                    f"A win on the tenth guess is reported as a loss. {when} The game said "
                    f"{said}. Decide by whether the guess was right, not by how many were used.",
                    replay=game.replay,
                )
            raise Finding(
                f"{when} The game said {said}, as it does after a loss. "
                "Only a player who has lost should see that.",
                replay=game.replay,
            )
        if won <= lost:
            message = f"{when} The game did not say that they had won. Congratulate them."
            raise Finding(message, replay=game.replay)
        if as_if_lost:
            raise _cannot_tell(game, as_if_lost)
    if not only_lost and (unclear := {s for s in lost & telling if not _NEUTRAL.fullmatch(s)}):
        raise _cannot_tell(wins[3], unclear)


def _cannot_tell(game: Playthrough, shapes: set[str]) -> Finding:
    return Finding(
        f"The player won, and the game said {_quote(game, shapes)}, as it does after a loss. "
        "The checker cannot tell whether that is meant. Give a loss a message of its own.",
        "unknown",
        replay=game.replay,
    )


def _ending(game: Playthrough) -> set[str]:
    return _shapes([game.turns[-1].text])


def _shapes(texts: Iterable[str]) -> set[str]:
    """The lines of the texts, with # for each number."""
    lines = (line.strip() for text in texts for line in text.splitlines())
    return {re.sub(r"\d+", "#", line) for line in lines if line}


def _quote(game: Playthrough, shapes: Iterable[str]) -> str:
    wanted = set(shapes)
    lines = [line for line in game.turns[-1].text.splitlines() if _shapes([line]) & wanted]
    return shown(max(lines, key=lambda line: bool(_LOSING.search(line))).strip())
