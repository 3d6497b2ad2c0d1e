"""Telling which job a function is trying to do, whatever it is called and even if it is wrong."""

import re
from contextlib import suppress
from difflib import get_close_matches

from bullscows.teach.judge import cases
from bullscows.teach.judge.bench import Bench
from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.trials import Trials
from bullscows.teach.judge.values import digits_in, says_yes, score_in
from bullscows.teach.runner.values import is_code

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_]+")


async def find(trials: Trials, job: str, spare: list[str]) -> str | None:
    """Which of these functions has nearly the job's name, or else acts like it."""
    for name in spare:
        if get_close_matches(job, [name.lower()], cutoff=0.8):
            return name
    for name in spare:
        if await does_job(trials, job, name):
            return name
    return None


async def does_job(trials: Trials, job: str, name: str) -> bool:
    if job == "main":
        return name == await trials.game_loop()
    for bench in await trials.benches(job, name):
        with suppress(Finding):
            if await _acts_like(job, bench):
                return True
    return False


async def _acts_like(job: str, bench: Bench) -> bool:
    first, second, *_, fifth = cases.legal(bench.rules.length)[:5]
    if job == "actual":
        is_given = any(map(is_code, bench.way.arguments))
        return is_code(digits_in((await bench.call()).value)) and not is_given
    if job == "guess":
        return digits_in((await bench.call(typed=[first])).value) == first
    if job == "welcome":
        outcome = (await bench.call(typed=["y", "", *bench.program.outline["replies"]])).outcome
        words = _WORD.findall(outcome.all_printed)
        return outcome.value is None and outcome.end != "waiting" and len(words) > 3
    if job == "bulls_and_cows":
        two = [(await bench.call(first, guess)).outcome for guess in (second, first[:-1] + "9")]
        return len({score_in(each.value) or score_in(each.printed) for each in two}) == 2
    slips = cases.slips(bench.rules)
    texts = filter(bench.can_take, slips[:2] if job == "validate_guess" else slips[2:])
    good, *others = [says_yes((await bench.call(text)).value) for text in (first, fifth, *texts)]
    return good == others[0] and (not good) in others
