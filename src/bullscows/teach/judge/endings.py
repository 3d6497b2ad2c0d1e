"""Telling a win from a loss, by comparing what the program prints in each."""

import re
from collections.abc import Iterable, Mapping

from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.phrases import only_tells_the_number, says_lost
from bullscows.teach.judge.player import Playthrough
from bullscows.teach.judge.values import showing, shown
from bullscows.teach.steps import ATTEMPTS
from bullscows.text.messages import sentences, t


def check_endings(loss: Playthrough, wins: Mapping[int, Playthrough]) -> None:
    """`wins` holds a game for each guess at which it was won."""
    number = showing(loss.plan.number)
    if not number.search(loss.turns[-1].text):
        raise Finding(
            t(
                "After ten wrong guesses the game ended without showing the number, which was "
                "{number}. Tell the player what it was.",
                number=loss.plan.number,
            )
        )
    ordinary = _shapes([loss.intro, *(turn.text for turn in loss.turns[:-1])])
    lost = _ending(loss) - ordinary
    telling = _shapes(filter(number.search, loss.turns[-1].text.splitlines()))
    if telling and telling <= ordinary:
        raise Finding(
            t(
                "The game said {printed} before the ten attempts were over. "
                "Show the number only at the end, after the loop.",
                printed=_quote(loss, telling),
            )
        )
    usual_win = _ending(wins[3]) - ordinary
    only_lost = lost - usual_win
    for turn, game in wins.items():
        won = _ending(game) - ordinary
        tenth = turn == ATTEMPTS
        when = t(
            "The player guessed {number} rightly on guess {turn}.",
            number=loss.plan.number,
            turn=turn,
        )
        losing = [s for s in won & lost if says_lost(s, has_run_out=tenth)]
        as_if_lost = won & only_lost & telling or (only_lost if only_lost <= won else set())
        if (
            losing
            or (as_if_lost & telling and won <= lost | usual_win)
            or (tenth and won and won == lost)
        ):
            said = _quote(game, losing or as_if_lost or won)
            if tenth:
                fault = t("A win on the tenth guess is reported as a loss.")
                advice = t(
                    "The game said {printed}. "
                    "Decide by whether the guess was right, not by how many were used.",
                    printed=said,
                )
                raise Finding(sentences(fault, when, advice), replay=game.replay)
            advice = t(
                "The game said {printed}, as it does after a loss. "
                "Only a player who has lost should see that.",
                printed=said,
            )
            raise Finding(sentences(when, advice), replay=game.replay)
        if won <= lost:
            advice = t("The game did not say that they had won. Congratulate them.")
            raise Finding(sentences(when, advice), replay=game.replay)
        if as_if_lost:
            raise _cannot_tell(game, as_if_lost)
    if not only_lost and (unclear := {s for s in lost & telling if not only_tells_the_number(s)}):
        raise _cannot_tell(wins[3], unclear)


def _cannot_tell(game: Playthrough, shapes: set[str]) -> Finding:
    return Finding(
        t(
            "The player won, and the game said {printed}, as it does after a loss. "
            "The checker cannot tell whether that is meant. Give a loss a message of its own.",
            printed=_quote(game, shapes),
        ),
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
    return shown(max(lines, key=says_lost).strip())
