"""The tests of the six small functions. Each returns what it saw, or raises a Finding."""

import ast
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bullscows.game.scoring import Score, score
from bullscows.game.words import counted, listed
from bullscows.teach.checker.child import cases
from bullscows.teach.checker.child.bench import Bench
from bullscows.teach.checker.child.findings import TEXT_OR_INTEGER, Finding, unknown
from bullscows.teach.checker.child.run import Outcome
from bullscows.teach.checker.child.values import digits_in, form_name, score_in, shown

_Case = TypeVar("_Case")
_NUMBERS_DRAWN = 300
_ASKS = "actual() waits for typing. It should choose the number itself."


def actual(bench: Bench, repeats: bool) -> str:
    numbers: list[str] = []
    began = time.process_time()
    for seed in range(_NUMBERS_DRAWN):
        # A game needs only one number, so each is the first of a fresh run.
        extreme = seed % 3 == 2
        bench.restart(seed, extreme)
        made = next((c for c in bench.run.calls if c.name == "actual" and c.returned), None)
        if made and made.result is not None:
            value = made.result
        else:
            outcome = bench.call()
            if outcome.halted:
                raise Finding(_ASKS)
            value = _returned(bench, outcome, "the number")
        number = digits_in(value) or "?"
        if flaw := cases.flaw(number, repeats) or ("starts with 0" * (number[0] == "0")):
            hint = ""
            if isinstance(value, int) and 100 <= value < 1000:
                hint = " An integer drops a leading zero: 0123 becomes 123."
            raise Finding(
                f"actual() returned {shown(value)}, which {flaw}.{hint} Expected four "
                f'{"" if repeats else "different "}digits with no leading zero, such as "4561".',
                further=seed,
            )
        if not extreme:
            numbers.append(number)
        if seed >= 30 and time.process_time() - began > 0.5:
            break
    if len(set(numbers)) == 1:
        if "input" in bench.source.uses("actual"):
            raise Finding(_ASKS)
        message = f"actual() returned {numbers[0]} every time. Use random to choose the number."
        raise Finding(message, further=len(numbers))
    if repeats and all(len(set(number)) == 4 for number in numbers):
        message = "actual() never chose a number with a repeated digit, such as 1123. Let it."
        raise Finding(message, further=len(numbers))
    return "It chooses legal numbers, and not always the same one."


def validate_actual(bench: Bench, repeats: bool) -> str:
    note = _validator(bench, cases.NUMBERS, repeats)
    return ("It allows repeated digits." if repeats else "It spots every repeated digit.") + note


def validate_guess(bench: Bench, repeats: bool) -> str:
    note = _validator(bench, cases.GUESSES, repeats)
    return "It accepts legal guesses and refuses the others." + note


def _validator(bench: Bench, texts: Sequence[str], repeats: bool) -> str:
    notes = {""}

    def test(text: str) -> None:
        flaw = cases.flaw(text, repeats)
        outcome = bench.call(text)
        if outcome.halted:
            raise Finding(f"{bench.subject} waits for typing. It should only return True or False.")
        if flaw and outcome.value is None and not outcome.exited:
            notes.add(" For a bad one it returns None: return False would be clearer.")
            return
        value = _returned(bench, outcome, str(not flaw))
        if isinstance(value, tuple | list):
            value = next((part for part in value if isinstance(part, bool)), value)
        if bool(value) == bool(flaw):
            why = f"{shown(text)} {flaw or 'is legal'}"
            if not flaw and len(set(text)) < 4:
                why = "digits may repeat in this extension"
            hint = _hint(bench)
            if isinstance(value, str):
                hint = "Return True or False, with no quotation marks."
            expected = f"Expected {not flaw}, because {why}"
            raise Finding(f"{bench.subject} returned {shown(value)}. {expected}. {hint}")

    _each(bench, filter(bench.can_take, texts), test)
    return max(notes)


def guess(bench: Bench, repeats: bool) -> str:
    def test(typed: Sequence[str]) -> None:
        typist = _Typist(typed)
        after = f"When the player typed {listed(map(shown, typed), 'and then')}"
        outcome = bench.call(answer=typist, after=after)
        read = typist.typed
        if not read:
            raise Finding("guess() did not ask the player anything. Use input().")
        if outcome.halted:
            _other_conversation(bench, typed[-1])
            raise Finding(f"{bench.subject} asked again, but {typed[-1]} is a legal guess.")
        value, last = outcome.value, read[-1]
        if last == "" and value != "":
            return  # Enter alone may be this program's way to give up.
        if flaw := cases.flaw(last, repeats):
            raise Finding(
                f"When the player typed {listed(map(shown, read), 'and then')}, guess() "
                f"{'ended the program' if outcome.exited else f'returned {shown(value)}'}. "
                f"Expected it to ask again, because {shown(last)} {flaw}. "
                "Use a while loop, to keep asking until the guess is legal."
            )
        if value is None and len(read) > 1 and "guess" in bench.source.uses("guess"):
            hint = "When guess() calls itself, write return guess()."
            raise Finding(f"{bench.subject} returned None. Expected {shown(last)}. {hint}")
        if digits_in(_returned(bench, outcome, shown(last))) != last:
            hint = "An integer drops a leading zero: keep the guess as text." * (last[0] == "0")
            raise Finding(
                f"When the player typed {listed(map(shown, read), 'and then')}, guess() returned "
                f"{shown(value)}. Expected {shown(last)}. {hint}"
            )

    _each(bench, cases.typing(repeats), test)
    return "It keeps asking until the guess is legal."


def _other_conversation(bench: Bench, code: str) -> None:
    """Raises if guess() wants the digits one by one, or has a question of its own."""
    for typed in (code, *([code, reply] for reply in ("y", "yes", "")), ["Sam", code]):
        bench.restart()
        try:
            outcome = bench.call(answer=_Typist(typed))
        except Finding:
            continue
        if digits_in(outcome.value) == code:
            raise unknown(
                "guess() asks more than one question, so the checker cannot tell what to type. "
                "Try it by hand, or ask for the whole guess in one go."
            )


def bulls_and_cows(bench: Bench, repeats: bool) -> str:
    first = _first_returned(bench)
    try:
        _scorer(bench, repeats, cows_first=first.startswith("c") or "cow" in first)
    except Finding as finding:
        if first.startswith(("b", "c")) or "bull" in first or "cow" in first:
            raise
        try:
            _scorer(bench, repeats, cows_first=True)
        except Finding:
            raise finding from None
        return "Every score was right. It gives the cows first, so main must expect that."
    return "Every score was right."


def _first_returned(bench: Bench) -> str:
    """The name that comes first in `return bulls, cows`."""
    for node in bench.source.nodes("bulls_and_cows"):
        match node:
            case ast.Return(ast.Tuple([ast.Name(name), _]) | ast.List([ast.Name(name), _])):
                return name.lower() if len(name) == 1 or "cow" in name or "bull" in name else ""
    return ""


def _scorer(bench: Bench, repeats: bool, cows_first: bool) -> None:
    def test(pair: tuple[str, str]) -> None:
        right = score(*pair)
        outcome = bench.call(*pair)
        if outcome.halted:
            raise Finding(f"{bench.subject} waits for typing. It should use its two parameters.")
        if right.bulls == 4 and not score_in(outcome.value) and (outcome.value or outcome.exited):
            return  # The program has its own way to announce a win, which main's test covers.
        value = _returned(bench, outcome, str(right))
        counts = score_in(value)
        if counts is None and isinstance(value, int):
            expected = f"Expected two numbers, for {right}. End with: return bulls, cows"
            raise Finding(f"{bench.subject} returned only {shown(value)}. {expected}")
        if counts is None and right != (0, 0):
            raise unknown(
                f"{bench.subject} returned {shown(value)}, and the checker cannot tell the bulls "
                "from the cows in that. End with: return bulls, cows"
            )
        got = Score(*counts[:: -1 if cows_first else 1]) if counts else right
        if got != right:
            hint = _scoring_hint(bench, pair, got, right)
            raise Finding(
                f"{bench.subject} returned {shown(value)}, which is {got}. Expected {right}. {hint}"
            )

    _each(bench, (pair for pair in cases.pairs(repeats) if bench.can_take(*pair)), test)


def _scoring_hint(bench: Bench, pair: tuple[str, str], got: Score, right: Score) -> str:
    if got.bulls == right.bulls and got.cows > right.cows:
        if any(len(set(code)) < 4 for code in pair):
            return "That is too many cows. When digits repeat, each can be matched only once."
        if got.cows == sum(right):
            return "A bull is being counted as a cow too. A digit is one or the other, never both."
    if got == right[::-1]:
        return "A bull is a digit in the right place, and a cow is one in the wrong place."
    forms = [form_name(form("1234")) for _, form in (*bench.way.globals, *bench.way.slots)]
    if len(set(forms)) > 1 and not sum(got):
        return f"Your program gives it {listed(forms)}. {TEXT_OR_INTEGER}"
    if hint := _hint(bench):
        return hint
    if not sum(got) and "int" in bench.source.uses("bulls_and_cows"):
        return TEXT_OR_INTEGER
    return "Does it look at all four places: 0, 1, 2 and 3?" * (sum(got) < sum(right))


def welcome(bench: Bench, repeats: bool) -> str:
    finding = Finding("welcome() printed nothing. Use print() to tell the player the rules.")
    # It may ask for a name, or whether to show the rules, in any wording.
    for reply in ("y", "1", "yes", "", "Sam"):
        bench.restart()
        typist = _Typist([reply, "y", "1", "yes", "", "Sam", "n", "no"])
        try:
            outcome = bench.call(answer=typist)
        except Finding as crash:
            if not typist.typed:
                raise
            finding = unknown(f"After the checker typed {shown(typist.typed[-1])}, {crash.message}")
            continue
        if written := [
            line for line in outcome.printed.splitlines() if any(map(str.isalpha, line))
        ]:
            return f"It prints {counted(len(written), 'line')}. Would a friend know how to play?"
        if isinstance(outcome.value, str):
            raise Finding("welcome() returns its words but does not show them. Use print().")
    raise finding


class _Typist:
    """Types these lines, and remembers which of them were asked for."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self.typed: Sequence[str] = ()

    def __call__(self) -> str | None:
        if len(self.typed) == len(self._lines):
            return None
        self.typed = self._lines[: len(self.typed) + 1]
        return self.typed[-1]


def _each(bench: Bench, examples: Iterable[_Case], test: Callable[[_Case], None]) -> None:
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
    if outcome.exited:
        raise Finding(f"{bench.subject} ended the whole program. It should return {expected}.")
    if outcome.value is not None:
        return outcome.value
    returns = any(isinstance(node, ast.Return) for node in bench.source.nodes(bench.name))
    if outcome.printed.strip() and "print" in bench.source.uses(bench.name) and not returns:
        raise Finding(
            f"{bench.subject} printed {shown(outcome.printed.strip().splitlines()[-1])} but "
            f"returned None. Expected it to return {expected}. Use return in place of print: "
            "print only shows a value, and return hands it back to the program."
        )
    raise Finding(
        f"{bench.subject} returned None. Expected {expected}. "
        "Every way through the function needs a return."
    )


def _hint(bench: Bench) -> str:
    """A slip that shows in the function's text."""
    for node in bench.source.nodes(bench.name):
        if isinstance(node, ast.For | ast.While) and _always_returns(node.body):
            return f"The loop at line {node.lineno} returns on its first time round."
    for name in bench.source.parameters(bench.name):
        if name not in bench.source.uses(bench.name):
            return f"The function never uses its parameter {name}."
    return ""


def _always_returns(body: list[ast.stmt]) -> bool:
    return any(
        isinstance(node, ast.Return)
        or (
            isinstance(node, ast.If) and _always_returns(node.body) and _always_returns(node.orelse)
        )
        for node in body
    )
