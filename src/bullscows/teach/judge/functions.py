"""The tests of the six small functions. Each says what it saw, or raises a Finding."""

import re
from contextlib import suppress
from functools import partial

from bullscows.game.rules import DIGITS
from bullscows.game.scoring import Score, score
from bullscows.teach.judge import cases
from bullscows.teach.judge.bench import Bench, Case, Result
from bullscows.teach.judge.findings import Finding
from bullscows.teach.judge.printed_scores import named_score
from bullscows.teach.judge.program import Outcome
from bullscows.teach.judge.scores import miscount
from bullscows.teach.judge.values import digits_in, form_of, says_yes, score_in, shown, with_type
from bullscows.teach.runner.values import decode
from bullscows.text.messages import listed, sentences, t, tn

_FIRST_GAMES = 30
_MOST_GAMES = 500


async def actual(bench: Bench) -> str:
    """Every number that it can choose is legal, and it is not always the same one."""
    test = partial(_is_legal_number, bench)
    # A game needs only one number, so each is the first of a new run of the program.
    games = [Case(seed=seed, extreme=seed % 3 == 2) for seed in range(_MOST_GAMES)]
    await bench.try_each(games[:_FIRST_GAMES], test, apart=True)
    first = bench.results[0]
    if len({digits_in(each.value) for each in bench.results if not each.case.extreme}) == 1:
        with bench.judging(first):
            raise Finding(
                t(
                    "{call} returned {value} every time. "
                    "Use random to choose it, and take out any stub, seed or forced value.",
                    call=first.call,
                    value=digits_in(first.value),
                ),
                further=_FIRST_GAMES,
            )

    draws = await bench.list_draws()
    if draws["broke"] is not None:
        await bench.try_each([Case(draws=list(map(int, draws["broke"])))], test, apart=True)
    numbers = {digits_in(each.value) or "" for each in bench.results}
    for value, drawn in draws["values"]:
        numbers.add(number := digits_in(decode(value)) or "")
        if cases.number_flaw(number, bench.rules):
            outcome = Outcome("returned", decode(value), [], "", None)
            with bench.judging(result := bench.result(Case(draws=list(map(int, drawn))), outcome)):
                test(result)
    if ways := int(draws["ways"]):
        seen = tn(
            "Its random choices can start in {count} way, which gave a good number.",
            "Its random choices can start in {count} ways, and each gave a good number.",
            ways,
        )
    else:
        for result in await bench.run(games[_FIRST_GAMES:], apart=True):
            with bench.judging(result):
                test(result)
            numbers.add(digits_in(result.value) or "")
        seen = tn(
            "It gave a good number in {count} try.",
            "It gave a good number in each of {count} tries.",
            len(bench.results),
        )

    if bench.rules.repeats and all(len(set(number)) == len(number) for number in numbers):
        raise Finding(
            t(
                "{call} never chose a number with a repeated digit, such as 1123. "
                "In this extension it should.",
                call=first.call,
            ),
            further=_FIRST_GAMES,
        )
    if unused := sorted(set(DIGITS).difference(*numbers)):
        bench.notes.append(
            t(
                "The digits {digits} are never in the number, so it is easier to find.",
                digits=listed(unused),
            )
            if unused[1:]
            else t(
                "The digit {digit} is never in the number, so it is easier to find.",
                digit=unused[0],
            )
        )
    return seen


def _is_legal_number(bench: Bench, result: Result) -> None:
    advice = t('Expected a number such as "{number}".', number="45612"[: bench.rules.length])
    value = _returned(bench, result, advice)
    number = digits_in(value) or (value if isinstance(value, str) else "?")
    if flaw := cases.number_flaw(number, bench.rules):
        if flaw is cases.REPEATS and _leaves_out(bench, "validate_actual"):
            advice = t("Now use validate_actual here, in a while loop, to choose again.")
        raise Finding(sentences(_gave(result), flaw(), advice))


async def validate_actual(bench: Bench) -> str:
    """False if any two places have the same digit, and True for a legal number."""
    await _validator(bench, cases.numbers(bench.rules.length))
    return (
        t("It allows repeated digits.")
        if bench.rules.repeats
        else t("It spots every repeated digit.")
    )


async def validate_guess(bench: Bench) -> str:
    """False for a wrong length, a non-digit or a repeat, and True for a legal guess."""
    await _validator(bench, cases.guesses(bench.rules.length))
    return t("It accepts the guesses that are allowed, and refuses the others.")


async def _validator(bench: Bench, texts: list[str]) -> None:
    def test(result: Result) -> None:
        (text,) = result.case.codes
        flaw = cases.flaw(text, bench.rules)
        if flaw and result.outcome.end == "returned" and result.value is None:
            bench.notes = [
                t("{name} can return None. Returning False would be clearer.", name=bench.name)
            ]
            return
        expected = _expected(str(not flaw))
        value = result.value if backwards else _returned(bench, result, expected)
        if says_yes(value) == bool(flaw):
            why = flaw() if flaw else t("That is allowed.")
            if not flaw and len(set(text)) < len(text):
                why = t("In this extension digits may repeat.")
            advice = backwards
            if value in ("True", "False"):
                advice = t("Return True or False, with no quotation marks.")
            raise Finding(sentences(_gave(result), expected, why, advice))

    tried = [Case([text]) for text in texts if bench.can_take(text)]
    backwards = _is_backwards(bench, await bench.run(tried, apart=False))
    await bench.try_each(tried, test)


def _is_backwards(bench: Bench, results: list[Result]) -> str:
    """Advice, if every answer is the opposite of the right one."""
    answers = [each for each in results if each.outcome.end == "returned"]
    bad = [each.value for each in answers if cases.flaw(each.case.codes[0], bench.rules)]
    good = [each.value for each in answers if not cases.flaw(each.case.codes[0], bench.rules)]
    if not (bad and good and all(map(says_yes, bad))) or any(map(says_yes, good)):
        return ""
    if isinstance(bad[0], str):
        return t(
            "It returns a complaint for a bad one, {value}, and Python takes any words "
            "as True. Print the complaint and return False. For a good one, return True.",
            value=shown(bad[0]),
        )
    return t("It is the wrong way round: True should mean allowed.")


async def guess(bench: Bench) -> str:
    """It asks again after each kind of illegal guess, and returns the first legal one."""

    def test(result: Result) -> None:
        if not result.typed:
            raise Finding(
                t("{call} did not ask the player anything. Use input().", call=result.call)
            )
        last = result.typed[-1]
        if result.outcome.end == "waiting":
            raise Finding(
                t("{call} asked again, but {guess} is allowed.", call=result.call, guess=last)
            )
        if last == "" and result.value != "":
            return  # Enter alone may be this program's way to give up.
        if flaw := cases.flaw(last, bench.rules):
            advice: str = t("Use a while loop, to keep asking until the guess is allowed.")
            if _leaves_out(bench, "validate_guess"):
                advice = t("Now use validate_guess here, in a while loop, to keep asking.")
            elif bench.program.repeats_itself(bench.name):
                advice = ""
            said = t("{call} did not ask again after {typed}.", call=result.call, typed=shown(last))
            raise Finding(sentences(said, flaw(), advice))
        expected = _expected(shown(last))
        value = _returned(bench, result, expected)
        if digits_in(value) != last:
            lost_zero = value == int(last) and last[0] == "0"
            advice = t("An integer drops a leading zero, so keep it as text.") if lost_zero else ""
            raise Finding(sentences(_gave(result), expected, advice))

    legal = cases.legal(bench.rules.length)[0]
    if (await bench.call(typed=[legal])).outcome.end == "waiting":
        await _refuse_other_questions(bench, legal)
    await bench.try_each([Case(lines=each) for each in cases.conversations(bench.rules)], test)
    return t("It keeps asking until what is typed is allowed.")


async def _refuse_other_questions(bench: Bench, code: str) -> None:
    """It may want the digits one by one, or have a question of its own."""
    replies = ("y", "yes", "", *bench.program.outline["replies"])
    for typed in (list(code), *([code, reply] for reply in replies), ["Sam", code]):
        (result,) = await bench.run([Case(lines=typed)], apart=True)
        if digits_in(result.value) == code:
            raise Finding(
                t(
                    "{name}() asks more than one question, so the checker cannot tell what "
                    "to type. Try it by hand, or ask for the whole number in one go.",
                    name=bench.name,
                ),
                "unknown",
            )


async def bulls_and_cows(bench: Bench) -> str:
    """The right two counts, for every way that a guess can line up with a number."""

    def told(result: Result) -> Score | None:
        if isinstance(result.value, str):
            texts = dict.fromkeys(r.value for r in bench.results if isinstance(r.value, str))
            if named := named_score(result.value, [*texts][:20]):
                return named
        counts = score_in(result.value)
        return Score(*counts[:: -1 if cows_first else 1]) if counts else None

    def test(result: Result) -> None:
        number, guess = result.case.codes
        right, got = score(number, guess), told(result)
        if number == guess and not got and (result.value or result.outcome.end == "exited"):
            return  # The program has its own way to announce a win, which main's test covers.
        expected = _expected(str(right))
        value = _returned(bench, result, expected)
        if not got and (right != (0, 0) or isinstance(value, int)):
            said = t(
                "{call} returned {value}, and the checker cannot find two counts in that.",
                call=result.call,
                value=with_type(value),
            )
            raise Finding(
                sentences(said, expected, t("End with: return bulls, cows")),
                "fail" if isinstance(value, int) else "unknown",
            )
        if got and got != right:
            seen = [(each.case.codes, counts) for each in bench.results if (counts := told(each))]
            advice = _mixed_forms(bench, [counts for _, counts in seen]) or miscount(seen)
            said = t(
                "{call} returned {value}, which is {score}.",
                call=result.call,
                value=shown(value),
                score=got,
            )
            raise Finding(sentences(said, expected, advice))

    pairs = [Case(pair) for pair in cases.pairs(bench.rules) if bench.can_take(*pair)]
    cows_first = await _gives_cows_first(bench, pairs)
    await bench.try_each(pairs, test)
    return sentences(
        tn("{count} score was right.", "All {count} scores were right.", len(pairs)),
        t("It gives the cows first.") if cows_first else "",
    )


async def _gives_cows_first(bench: Bench, pairs: list[Case]) -> bool:
    """By the names in `return bulls, cows`, if they say anything, or else by one bull.

    A `b` says nothing without its `c`: a Korean ball and a Japanese blow are cows.
    """
    function = bench.program.outline["functions"].get(bench.name)
    first, second = map(str.lower, (function and function["returned_pair"]) or ("", ""))
    if {first, second} == {"b", "c"} or "cow" in first or "bull" in first:
        return first == "c" or "cow" in first
    with suppress(Finding):
        one_bull = next(pair for pair in pairs if score(*pair.codes) == (1, 0))
        return score_in((await bench.call(*one_bull.codes)).value) == (0, 1)
    return False


def _mixed_forms(bench: Bench, told: list[Score]) -> str:
    forms = [form_of(form("1234")) for _, form in bench.way.slots]
    if len(set(forms)) == 1 or any(map(sum, told)):
        return ""
    return t(
        'Your program gives it different types: {types}. "1" is never equal to 1.',
        types=listed(each() for each in forms),
    )


async def welcome(bench: Bench) -> str:
    """It prints some words. It may first ask for a name, or whether to show the rules."""
    finding = Finding(
        t("{name}() printed nothing. Use print() to tell the player the rules.", name=bench.name)
    )
    for reply in ("y", "1", "yes", "", "Sam", *bench.program.outline["replies"]):
        try:
            result = await bench.call(typed=[reply, "y", "1", "yes", "", "Sam", "n", "no"])
        except Finding as crash:
            if not (bench.results and bench.results[-1].typed):
                raise
            finding, crash.status = crash, "unknown"
            continue
        printed = result.outcome.all_printed.splitlines()
        if lines := sum(bool(re.search(r"[^\W\d_]", line)) for line in printed):
            return tn(
                "It prints {count} line. Would a friend know how to play?",
                "It prints {count} lines. Would a friend know how to play?",
                lines,
            )
        if isinstance(result.value, str):
            finding = Finding(
                t("{call} returns its words but does not show them. Use print().", call=result.call)
            )
    if finding.status == "unknown":
        raise finding
    with bench.judging(bench.results[-1]):
        raise finding


def _gave(result: Result) -> str:
    return t("{call} returned {value}.", call=result.call, value=with_type(result.value))


def _expected(value: str) -> str:
    return t("Expected {value}.", value=value)


def _returned(bench: Bench, result: Result, expected: str) -> object:
    """What came back. Raises a Finding if nothing did, with the sentence on what is `expected`."""
    if result.outcome.end == "waiting":
        said = t("{call} waits for typing. It should only return a value.", call=result.call)
        raise Finding(sentences(said, expected))
    if result.outcome.end != "returned":
        said = t("{call} ended the whole program. It should only return a value.", call=result.call)
        raise Finding(sentences(said, expected))
    if result.value is not None:
        return result.value
    function, printed = bench.program.outline["functions"].get(bench.name), result.outcome.printed
    if function and not function["has_return"] and "print" in function["uses"] and printed.strip():
        last = shown(printed.strip().splitlines()[-1])
        said = t("{call} printed {printed} but returned None.", call=result.call, printed=last)
        advice = t(
            "Use return in place of print: "
            "print only shows a value, and return hands it back to the program."
        )
        raise Finding(sentences(said, expected, advice))
    advice = t("Every way through the function needs to return a value.")
    raise Finding(sentences(_gave(result), expected, advice))


def _leaves_out(bench: Bench, validator: str) -> bool:
    return bench.program.is_written(validator) and validator not in bench.program.reaches(
        bench.name
    )
