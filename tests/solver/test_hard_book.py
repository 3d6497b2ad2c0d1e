"""Hard Colours: its books, and what is played and said from them."""

import json
from random import Random

import pytest

import bullscows
from bullscows import Game, Row, Rules, score, solver
from bullscows.play.together import computer
from bullscows.solver import book, checker, hard_book, hard_lines, rebuild, strategies
from bullscows.solver.position import Position, Twin
from bullscows.solver.search import Search

HARD = hard_book.RULES
both_books = pytest.mark.parametrize("fitting", [True, False], ids=["hint", "perfect"])


def played(secret, choose):
    rows = []
    while not rows or rows[-1].guess != secret:
        guess = choose(rows)
        rows.append(Row(guess, *score(secret, guess)))
    return rows


def walk(fitting, position=None, line=()):
    """Each position that the book answers, with the scores that led there, and the answer."""
    position = position or Position.of(HARD)
    if len(line) <= 2 and (answer := hard_book.look_up(position, fitting=fitting)):
        yield position, " ".join(line), *answer
        for part in position.after(answer[0]) if len(line) < 2 else ():
            yield from walk(fitting, part, (*line, "{}b{}c".format(*part.rows[-1].score)))


@pytest.mark.wide
@pytest.mark.parametrize(("name", "total"), [("hint", 179_929), ("perfect", 178_333)])
def test_the_checker_confirms_the_total(name, total, tmp_path):
    bullscows.evaluate(name, HARD, tree=tmp_path / "tree.json")
    claim = json.loads((tmp_path / "tree.json").read_text())
    assert (sum(checker.check(claim)), claim["fitting"]) == (total, name == "hint")


@both_books
def test_a_book_claims_a_total_only_where_the_search_gives_it(fitting):
    entries = list(walk(fitting))
    unproved = {line for _, line, _, total in entries if total is None}
    assert unproved == set(hard_lines.HINT if fitting else hard_lines.PERFECT)
    for position, _, guess, total in entries:
        assert guess in position.codes or not fitting
        if total is None:
            assert rebuild.hard_answer(position, fitting=fitting) == (guess, None)
    quick = [entry for entry in entries if len(entry[0].codes) < 100]
    for position, _, guess, total in Random(1).sample(quick, 4):
        search = Search(position, fitting=fitting)
        later = sum(search.solve(part).total for part in position.after(guess))
        assert search.solve().total == total == len(position.codes) + later


@pytest.mark.parametrize("name", ["hint", "perfect"])
def test_other_colours_and_places_find_the_same_line(name):
    def disguised(code):
        return "".join(code[place] for place in (3, 0, 4, 2, 1)).translate(renaming)

    renaming = str.maketrans("RYGBPOWT", "TGBWROPY")
    rows = played("WOBTP", lambda rows: solver.suggest(HARD, rows, name).guess)
    for count in (1, 2, 3):
        twin = [Row(disguised(row.guess), *row.score) for row in rows[:count]]
        first, second = (solver.suggest(HARD, each, name) for each in (rows[:count], twin))
        assert (first.exact, first.total) == (second.exact, second.total)
        if count < 3:
            assert sizes(first.guess, rows[:count]) == sizes(second.guess, twin)


def sizes(guess, rows):
    parts = bullscows.partition(guess, bullscows.fitting(HARD, rows))
    return {each: len(codes) for each, codes in parts.items()}


def test_a_twin_translates_a_guess_and_restores_it():
    rows = (Row("TWOWB", 1, 1), Row("BPGGT", 0, 2))
    twin = Twin.of(HARD, rows)
    assert {twin.translate(row.guess) for row in rows} == {row.guess for row in twin.rows}
    assert twin.restore(twin.translate("RYTOB")) == "RYTOB"


def test_the_hard_computer_plays_the_book_and_its_review_finds_no_cost():
    rules = Rules("colours", "hard", guesses=12)
    rows = played("WOBTP", lambda rows: computer.choose("hard", rules, rows, Random(0)))
    assert rows[0].guess == hard_lines.PERFECT[""]
    review = bullscows.review(Game(rules, "WOBTP", [row.guess for row in rows]))
    assert [move.cost for move in review.moves] == [0] * len(rows)
    assert (review.exact, review.moves[0].exact, review.moves[-1].exact) == (False, False, True)
    assert "as far as the coach could see" in review.moves[0].comment


def test_a_guess_that_cannot_be_searched_is_measured_from_the_proved_total():
    position, _, guess, total = next(e for e in walk(False) if e[3] and len(e[0].codes) > 300)
    best = solver.GuessesNeeded(position.space.text(guess), total, True)
    assert solver.guesses_needed(HARD, position.rows) == best
    assert solver.guesses_needed_after(HARD, position.rows, best.best) == best
    poor = solver.guesses_needed_after(HARD, position.rows, "TTTTT")
    assert not poor.exact
    assert 0.2 < (poor.total - total) / len(position.codes) < 1


def test_the_assistant_calls_only_proved_guesses_exact():
    early, later = (bullscows.solve(HARD, rows, "perfect") for rows in ([], ["RRYYG=3b0c"]))
    assert (early.exact, early.total, "not proved" in early.summary) == (False, None, True)
    assert (later.exact, later.remaining, "not proved" in later.summary) == (True, 386, False)


def test_a_hint_comes_from_the_book_before_the_kernel_is_ready(monkeypatch):
    monkeypatch.setattr(strategies, "is_warm", lambda: False)
    for rows in [], [Row("WBWPB", 0, 1)], [Row("WBWPB", 3, 0)]:
        assert solver.suggest_at_once(HARD, rows) == solver.suggest(HARD, rows)


def test_play_goes_on_without_a_book(tmp_path, monkeypatch, request):
    request.addfinalizer(hard_book.read.cache_clear)
    hard_book.read.cache_clear()
    monkeypatch.setattr(book, "FOLDER", tmp_path)
    (tmp_path / hard_book.file_name(fitting=True)).write_text('{"": ["RR')
    for name in ("hint", "perfect"):
        assert solver.suggest(HARD, [], name) == solver.suggest(HARD, [], "entropy")


@pytest.mark.wide
def test_rebuilding_gives_the_same_totals(tmp_path, monkeypatch):
    name = hard_book.file_name(fitting=True)
    shipped = json.loads((book.FOLDER / name).read_text())
    monkeypatch.setattr(book, "FOLDER", tmp_path)
    rebuild.write_hard(fitting=True)
    rebuilt = json.loads((tmp_path / name).read_text())
    # Which of two equally good guesses the search takes is free, and so is all that follows it.
    fixed = [key for key in shipped if key.count("=") < 2]
    assert [rebuilt[key][1] for key in fixed] == [shipped[key][1] for key in fixed]
    assert [(k, e) for k, e in rebuilt.items() if not e[1]] == [
        (k, e) for k, e in shipped.items() if not e[1]
    ]
