"""Proving the least total, or the fewest guesses that always suffice, by search on every core."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from threading import Thread
from typing import Any, NamedTuple, TypeVar

import numpy as np

from bullscows.game.errors import BadInput, BullscowsError
from bullscows.game.rules import Rules, given_rules
from bullscows.solver import tree_file
from bullscows.solver.loading import kernel
from bullscows.solver.position import Position
from bullscows.solver.proved_tree import ProvedTree
from bullscows.solver.search import Search, finished, require_room
from bullscows.solver.work import CHOICES, FLOOR, LIMIT, NODES, TRYING, UNLIMITED, Work
from bullscows.text.command import COMMAND
from bullscows.text.words import counted

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Proof:
    """The least total of guesses over all the codes. `seconds` leaves compiling out.

    `worst` and `distribution` describe one strategy that reaches the total; others may differ.
    `distribution[0]` counts the codes that it finds in one guess.
    """

    codes: int
    total: int
    average: float
    seconds: float
    worst: int
    distribution: tuple[int, ...]


@dataclass(frozen=True)
class WorstCase:
    """The fewest guesses that always suffice."""

    codes: int
    worst: int
    seconds: float


class ProofProgress(NamedTuple):
    """Where a proof has got to. Openings and second guesses that are alike count once."""

    turns: int  # The guesses allowed in this search.
    opening: int
    openings: int
    floor: int  # This opening's total is at least this. It is ruled out on reaching `best`.
    best: int | None  # The least total of the openings before it.
    reply: int  # The second guess being searched, after one of the opening's scores.
    replies: int
    nodes: int


def prove(rules: Rules | None = None, *, fitting: bool = False) -> Proof:
    """Find the least possible total, under the rules of Numbers unless others are given.

    No game may take more than the rules' number of guesses. With `fitting`, every guess must be
    a code that could still be the secret. Reads no book.

    Raises BullscowsError, with the code "no_strategy", if the guesses allowed are too few, and
    BadInput if the rules make over 16,384 codes, which would not fit in memory.
    """
    if not isinstance(fitting, bool | np.bool_):
        raise BadInput("bad_fitting", "fitting must be True or False.")
    return Prover(given_rules(rules), fitting=bool(fitting)).run()


class Prover:
    """One proof. `watch` is called ten times a second while it runs."""

    def __init__(
        self,
        rules: Rules,
        *,
        fitting: bool = False,
        threads: int | None = None,
        watch: Callable[[ProofProgress], None] = lambda progress: None,
    ) -> None:
        require_room(rules, rules.size, rules.size)
        self._rules, self._start = rules, Position.of(rules)
        self._fitting, self._threads, self._watch = fitting, threads, watch
        self._works: list[Work] = []
        self._earlier_nodes = 0

    def run(self) -> Proof:
        """The least total within the rules' number of guesses."""
        began = self._begin()
        if not self._can_win(self._rules.guesses, any_total=False):
            kind = "strategy whose guesses all fit" if self._fitting else "strategy"
            raise BullscowsError(
                "no_strategy",
                f"No {kind} finds every code within {counted(self._rules.guesses, 'guess')}. "
                f"Allow more: `{COMMAND} prove --worst`, with the same rules, finds how many.",
            )
        codes, total, found = self._rules.size, self._total, self._strategy.distribution
        return Proof(codes, total, total / codes, time.perf_counter() - began, len(found), found)

    def worst_case(self) -> WorstCase:
        """The fewest guesses that always suffice, however many the rules allow."""
        began = self._begin()
        worst = next(turns for turns in count(1) if self._can_win(turns, any_total=True))
        return WorstCase(self._rules.size, worst, time.perf_counter() - began)

    def tree(self) -> dict[str, Any]:
        """After a proof, a strategy that bears it out, in the form that `checker` reads."""
        found = self._strategy
        claim = tree_file.claim(self._rules, found.tree, found.total, fitting=self._fitting)
        claim["rules"]["guesses"] = self._works[0].last
        return claim

    def progress(self) -> ProofProgress:
        """That of the thread that is furthest on. It is read without a lock, so only a guide."""
        work = max(self._works, key=lambda work: work.line[0, TRYING])
        (first, second), parts = work.line[:2].tolist(), work.parts[0]
        return ProofProgress(
            turns=work.last,
            opening=first[TRYING],
            openings=first[CHOICES],
            floor=self._rules.size + int(parts[:-1, FLOOR].sum()),
            best=first[LIMIT] if 0 < first[LIMIT] < UNLIMITED else None,
            reply=second[TRYING],
            replies=second[CHOICES],
            nodes=self._earlier_nodes + sum(int(work.report[NODES]) for work in self._works),
        )

    def _begin(self) -> float:
        kernel()  # Compiling is no part of the time.
        began = time.perf_counter()
        self._search = Search(self._start, fitting=self._fitting)
        return began

    def _can_win(self, turns: int, *, any_total: bool) -> bool:
        self._earlier_nodes = self.progress().nodes if self._works else 0
        self._works = [
            self._search.work(thread=thread, turns=turns, any_total=any_total)
            for thread in range(self._threads or kernel().CORES)
        ]
        jobs = [partial(self._search.solve, work=work) for work in self._works]
        self._total = finished(self._watched(jobs)).total
        return self._total < UNLIMITED

    @cached_property
    def _strategy(self) -> ProvedTree:
        ended = self._works[0]
        work = self._search.work(turns=ended.last, any_total=ended.any_total)
        space = self._start.space
        return self._watched([partial(ProvedTree, self._search, space, work, self._total)])

    def _watched(self, jobs: Sequence[Callable[[], _Answer]]) -> _Answer:
        """The first answer from the jobs, which all have the same. This thread hears Ctrl-C."""
        try:
            running = [_in_background(job) for job in jobs]
            while not (done := wait(running, 0.1, FIRST_COMPLETED).done):
                self._watch(self.progress())
        finally:
            self._search.stop()
        wait(running)
        self._search.resume()
        return done.pop().result()


def _in_background(job: Callable[[], _Answer]) -> Future[_Answer]:
    """Python's exit would wait for an executor's threads, and a proof can take hours."""
    future: Future[_Answer] = Future()

    def run() -> None:
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
