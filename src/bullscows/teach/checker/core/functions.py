"""The tests of the six small functions. Each returns what it saw, or raises a Finding."""

import ast
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from bullscows.game.rules import DIGITS
from bullscows.game.scoring import Score, score
from bullscows.teach.checker.core import cases
from bullscows.teach.checker.core.advice import TEXT_OR_INTEGER, miscount
from bullscows.teach.checker.core.bench import Bench
from bullscows.teach.checker.core.findings import Finding
from bullscows.teach.checker.core.run import Outcome
from bullscows.teach.checker.core.values import digits_in, form_name, says_yes, score_in, shown
from bullscows.text.words import counted, listed, spelled

MOST_DRAWS = 500
_Case = TypeVar("_Case")


def actual(bench: Bench) -> str:
    rules, numbers, steps = bench.rules, [], 0
    for seed in range(MOST_DRAWS):
        # A game needs only one number, so each is the first of a fresh run.
        bench.restart(seed, extreme=seed % 3 == 2)
        value = _returned(bench, bench.call(), "the number")
        numbers.append(digits_in(value) or "?")
        if flaw := cases.number_flaw(numbers[-1], rules):
            hint = ""
            if isinstance(value, int) and len(numbers[-1]) == rules.length - 1:
                hint = "An integer drops a leading zero: 0123 becomes 123."
            elif len(set(numbers[-1])) < len(numbers[-1]) == rules.length and not rules.repeats:
                hint = _use(bench, "validate_actual", "to choose again")
            digits = f"{spelled(rules.length)} {'different ' * (not rules.repeats)}digits"
            raise Finding(
                f"{bench.subject} returned {shown(value)}, which {flaw}. Expected {digits} with "
                f'no leading zero, such as "{"45612"[: rules.length]}". {hint}',
                further=seed,
            )
        steps += bench.run.steps
        # A costly one is drawn from less often: by its steps, so every computer draws the same.
        if seed >= 30 and steps > (500_000 if seed < 300 else 50_000):
            break
    if len(set(numbers[::3])) == 1:
        hint = "Use random to choose it, and take out any stub, seed or forced value."
        raise Finding(f"{bench.subject} returned {numbers[0]} every time. {hint}", further=seed)
    if rules.repeats and all(len(set(number)) == len(number) for number in numbers):
        message = f"{bench.subject} never chose a number with a repeated digit, such as 1123."
        raise Finding(f"{message} In this extension it should.", further=seed)
    if unused := sorted(set(DIGITS).difference(*numbers)):
        which = f"digits {listed(unused)} are" if unused[1:] else f"digit {unused[0]} is"
        bench.notes.append(f"The {which} never in the number, so it is easier to find.")
    return "It chooses legal numbers, and not always the same one."


def validate_actual(bench: Bench) -> str:
    _validator(bench, cases.numbers(bench.rules.length))
    return "It allows repeated digits." if bench.rules.repeats else "It spots every repeated digit."


def validate_guess(bench: Bench) -> str:
    _validator(bench, cases.guesses(bench.rules.length))
    return "It accepts legal guesses and refuses the others."


def _validator(bench: Bench, texts: list[str]) -> None:
    def test(text: str) -> None:
        flaw, outcome = cases.flaw(text, bench.rules), bench.call(text)
        if flaw and outcome == Outcome(printed=outcome.printed):
            bench.notes = [f"{bench.name} can return None. Returning False would be clearer."]
            return
        value = outcome.value if backwards else _returned(bench, outcome, str(not flaw))
        if says_yes(value) == bool(flaw):
            why = f"{shown(text)} {flaw or 'is legal'}"
            if not flaw and len(set(text)) < len(text):
                why = "digits may repeat in this extension"
            said = f"{bench.subject} returned {shown(value)}. Expected {not flaw}, because {why}."
            words = "Return True or False, with no quotation marks." * isinstance(value, str)
            raise Finding(f"{said} {backwards or words or _slip_in_text(bench)}")

    texts, backwards = list(filter(bench.can_take, texts)), ""
    with suppress(Finding):
        good, bad = (bench.call(text).value for text in texts[:2])
        if says_yes(bad) and not says_yes(good) and cases.flaw(texts[1], bench.rules):
            backwards = (
                f"It returns a complaint for a bad one, {shown(bad)}, and Python takes any words "
                "as True. Print the complaint and return False. For a legal one, return True."
                if isinstance(bad, str)
                else "It is the wrong way round: True should mean legal."
            )
    bench.restart()
    _try_each(bench, texts, test)


def guess(bench: Bench) -> str:
    def test(typed: list[str]) -> None:
        outcome = bench.call(typed=typed)
        if not bench.run.typed:
            raise Finding(f"{bench.subject} did not ask the player anything. Use input().")
        if outcome.halted:
            finding = Finding(f"{bench.subject} asked again, but {typed[-1]} is legal.")
            raise _other_conversation(bench, typed[-1]) or finding
        value, last = outcome.value, bench.run.typed[-1]
        if last == "" and value != "":
            return  # Enter alone may be this program's way to give up.
        if flaw := cases.flaw(last, bench.rules):
            did = "ended the program" if outcome.exited else f"returned {shown(value)}"
            hint = _use(bench, "validate_guess", "to keep asking")
            raise Finding(
                f"{bench.subject} {did}. Expected it to ask again, because {shown(last)} {flaw}. "
                f"{hint or 'Use a while loop, to keep asking until it is legal.'}"
            )
        hint = "An integer drops a leading zero: keep it as text." * (last[0] == "0")
        if len(bench.run.calls.get(bench.name, ())) > 1 and bench.name in bench.uses:
            hint = f"When {bench.name}() calls itself, write return {bench.name}()."
        else:
            _returned(bench, outcome, shown(last))
        if digits_in(value) != last:
            raise Finding(
                f"{bench.subject} returned {shown(value)}. Expected {shown(last)}. {hint}"
            )

    _try_each(bench, cases.conversations(bench.rules), test)
    return "It keeps asking until what is typed is legal."


def _other_conversation(bench: Bench, code: str) -> Finding | None:
    """Whether it wants the digits one by one, or has a question of its own."""
    for typed in (code, *([code, reply] for reply in ("y", "yes", "")), ["Sam", code]):
        bench.restart()
        with suppress(Finding):
            if digits_in(bench.call(typed=typed).value) == code:
                message = (
                    f"{bench.name}() asks more than one question, so the checker cannot tell what "
                    "to type. Try it by hand, or ask for the whole number in one go."
                )
                return Finding(message, "unknown")
    return None


def bulls_and_cows(bench: Bench) -> str:
    def test(pair: tuple[str, str]) -> None:
        right, outcome = score(*pair), bench.call(*pair)
        if pair[0] == pair[1] and not score_in(outcome.value) and (outcome.value or outcome.exited):
            return  # The program has its own way to announce a win, which main's test covers.
        value = _returned(bench, outcome, str(right))
        counts = score_in(value)
        if counts is None and (right != (0, 0) or isinstance(value, int)):
            raise Finding(
                f"{bench.subject} returned {shown(value)}, and the checker cannot find two counts "
                f"in that. Expected {right}. End with: return bulls, cows",
                "fail" if isinstance(value, int) else "unknown",
            )
        if counts and (got := Score(*counts[:: -1 if cows_first else 1])) != right:
            meaning = f", which is {got}" * (named is not None)
            said = f"{bench.subject} returned {shown(value)}{meaning}. Expected {right}."
            raise Finding(f"{said} {_scoring_hint(bench, pair, got, right)}")

    pairs = [pair for pair in cases.pairs(bench.rules) if bench.can_take(*pair)]
    cows_first = named = _names_cows_first(bench)
    if named is None:
        with suppress(Finding):
            one_bull = next(pair for pair in pairs if score(*pair) == (1, 0))
            cows_first = score_in(bench.call(*one_bull).value) == (0, 1)
        bench.restart()
    _try_each(bench, pairs, test)
    return "Every score was right." + " It gives the cows first." * bool(cows_first)


def _names_cows_first(bench: Bench) -> bool | None:
    """What `return bulls, cows` says of the order, if its names say anything."""
    for node in bench.source.nodes(bench.name):
        match node:
            case ast.Return(ast.Tuple([ast.Name(name), _]) | ast.List([ast.Name(name), _])):
                if name in ("b", "c") or "cow" in name.lower() or "bull" in name.lower():
                    return name == "c" or "cow" in name.lower()
    return None


def _scoring_hint(bench: Bench, pair: tuple[str, str], got: Score, right: Score) -> str:
    if got.cows > right.cows and any(len(set(code)) < len(code) for code in pair):
        return "That is too many cows. When digits repeat, each can be matched only once."
    forms = [form_name(form("1234")) for _, form in bench.way.slots]
    if len(set(forms)) > 1 and not sum(got):
        return f"Your program gives it {listed(forms)}. {TEXT_OR_INTEGER}"
    if hint := miscount(got, right) or _slip_in_text(bench):
        return hint
    if not sum(got) and "int" in bench.uses:
        return TEXT_OR_INTEGER
    places = f"{spelled(len(pair[0]))} places: {listed(range(len(pair[0])))}"
    return f"Does it look at all {places}?" * (sum(got) < sum(right))


def welcome(bench: Bench) -> str:
    finding = Finding(f"{bench.name}() printed nothing. Use print() to tell the player the rules.")
    # It may ask for a name, or whether to show the rules, in any wording.
    for reply in ("y", "1", "yes", "", "Sam"):
        bench.restart()
        try:
            outcome = bench.call(typed=[reply, "y", "1", "yes", "", "Sam", "n", "no"])
        except Finding as crash:
            if not bench.run.typed:
                raise
            finding, crash.status = crash, "unknown"
            continue
        if lines := sum(any(map(str.isalpha, line)) for line in outcome.printed.splitlines()):
            return f"It prints {counted(lines, 'line')}. Would a friend know how to play?"
        if isinstance(outcome.value, str):
            raise Finding(f"{bench.name}() returns its words but does not show them. Use print().")
    raise finding


def _try_each(bench: Bench, examples: Iterable[_Case], test: Callable[[_Case], None]) -> None:
    """Raises the Finding of the first example that fails."""
    for passed, example in enumerate(examples):
        try:
            test(example)
        except Finding:
            # Globals left by earlier calls may be to blame, and main may be clearing those.
            bench.restart()
            try:
                test(example)
            except Finding as finding:
                finding.further += passed
                raise


def _returned(bench: Bench, outcome: Outcome, expected: str) -> object:
    """What came back. Raises a Finding if nothing did."""
    if outcome.halted or outcome.exited:
        did = "waits for typing" if outcome.halted else "ended the whole program"
        raise Finding(f"{bench.subject} {did}. It should only return {expected}.")
    if outcome.value is not None:
        return outcome.value
    returns = any(isinstance(node, ast.Return) for node in bench.source.nodes(bench.name))
    if outcome.printed.strip() and "print" in bench.uses and not returns:
        raise Finding(
            f"{bench.subject} printed {shown(outcome.printed.strip().splitlines()[-1])} but "
            f"returned None. Expected it to return {expected}. Use return in place of print: "
            "print only shows a value, and return hands it back to the program."
        )
    hint = _slip_in_text(bench) or "Every way through the function needs to return a value."
    raise Finding(f"{bench.subject} returned None. Expected {expected}. {hint}")


def _use(bench: Bench, validator: str, purpose: str) -> str:
    unused = validator in bench.source.functions.keys() - bench.uses
    return f"Now use {validator} here, in a while loop, {purpose}." * unused


def _slip_in_text(bench: Bench) -> str:
    """A slip that shows in the function's text."""
    for node in bench.source.nodes(bench.name):
        if isinstance(node, ast.For | ast.While) and _always_returns(node.body):
            return f"The loop at line {node.lineno} returns on its first time round."
        if isinstance(node, ast.If | ast.Return | ast.BoolOp | ast.UnaryOp):
            for part in ast.iter_child_nodes(node):
                if isinstance(part, ast.Attribute) and part.attr.startswith("is"):
                    return f"At line {part.lineno}, .{part.attr} needs ( and ) after it."
    unused = [
        name for name in bench.source.parameters.get(bench.name, ()) if name not in bench.uses
    ]
    return f"The function never uses its parameter {unused[0]}." if unused else ""


def _always_returns(body: list[ast.stmt]) -> bool:
    return any(
        isinstance(n, ast.Return)
        or (isinstance(n, ast.If) and _always_returns(n.body) and _always_returns(n.orelse))
        for n in body
    )
