import re
from html import unescape
from itertools import product

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bullscows.coach.puzzles import Puzzle
from bullscows.coach.puzzles.seeded_random import SeededRandom
from bullscows.coach.reasons import outline
from bullscows.codes.space import space_of
from bullscows.game.notation import read_code
from bullscows.game.rules import LEVELS, MODES, RANGES, Rules, title
from bullscows.game.scoring import Row, score
from bullscows.teach.worksheet import worksheet_html
from bullscows.teach.worksheet.puzzles import sheet_puzzles
from bullscows.text.messages import speaking
from tests.coach.positions import fitting
from tests.coach.step_checks import assert_has_its_grade, assert_steps_suit_the_grade, left_by

TINY = [Rules(mode, length=2, symbols=2) for mode in MODES]
NOTES_FIT = """[...document.querySelectorAll(".strip")].every((strip) =>
  strip.scrollWidth <= strip.clientWidth &&
  strip.clientHeight < 2 * parseFloat(getComputedStyle(strip).fontSize))"""


TWO_OF_EACH = ["easy", "easy", "medium", "medium", "hard", "hard"]


def puzzles_of(rules, seed):
    """A sheet's puzzles. Only its secret fits each, no row is spare, and the steps find it."""
    puzzles, space = sheet_puzzles(rules, SeededRandom(str(seed))), space_of(rules)
    assert len(puzzles) == 6
    assert len({each.secret for each in puzzles}) == min(6, rules.size)
    for each in puzzles:
        assert space.texts(space.fitting(each.rows)) == [each.secret]
        for row in each.rows:
            assert row.guess == read_code(rules, row.guess) != each.secret
            assert len(space.fitting([other for other in each.rows if other != row])) > 1
        assert_steps_suit_the_grade(each)
    return puzzles


@pytest.mark.parametrize("sheets", [1, pytest.param(20, marks=pytest.mark.wide)])
def test_a_grade_on_a_numbers_sheet_means_what_it_means_in_puzzles(sheets):
    for seed in range(sheets):
        puzzles = puzzles_of(Rules(), seed)
        assert [each.grade for each in puzzles] == TWO_OF_EACH
        for each in puzzles[2:]:
            assert_has_its_grade(each)


@pytest.mark.parametrize(
    "rules", [Rules(mode, level) for mode in MODES for level in LEVELS], ids=title
)
def test_every_mode_and_level_has_two_puzzles_of_each_grade(rules):
    assert [each.grade for each in puzzles_of(rules, 3)] == TWO_OF_EACH


@pytest.mark.parametrize(
    "rules", [*TINY, Rules("classic", length=6, symbols=3, repeats=True)], ids=title
)
def test_grades_are_true_under_odd_rules(rules):
    for each in puzzles_of(rules, 3):
        assert_has_its_grade(each)


@pytest.mark.parametrize("length", [7, *(pytest.param(n, marks=pytest.mark.wide) for n in (6, 8))])
def test_long_codes_have_sound_puzzles_too(length):
    puzzles_of(Rules("classic", length=length), 3)


@pytest.mark.wide
@pytest.mark.parametrize("length", RANGES["length"])
def test_all_rules_give_a_sheet(length):
    for mode, symbols, repeats in product(("numbers", "classic"), RANGES["symbols"], (False, True)):
        if symbols**length <= 100_000 if repeats else symbols >= length:
            puzzles_of(Rules(mode, length=length, symbols=symbols, repeats=repeats), 1)


def test_a_sheet_says_when_it_lacks_a_grade():
    lacking = worksheet_html(Rules(length=2, symbols=3), 1, answers=True)
    assert "easier ones take their place" in lacking
    assert "<td>Hard" not in lacking
    assert "easier ones take their place" not in worksheet_html(Rules("colours"), 1, answers=True)


def test_a_seed_gives_the_same_sheet_in_any_process(command, tmp_path):
    done = command("worksheet", "--mode", "colours", "--worked", "-o", "new/sheet.html")
    seed = int(re.search(r"Colours, sheet (\d+)", done.stdout)[1])
    assert (tmp_path / "new/sheet.html").read_text("utf-8") == worksheet_html(
        Rules("colours"), seed
    )
    written = (tmp_path / "new/sheet-answers.html").read_text("utf-8")
    assert written == worksheet_html(Rules("colours"), seed, worked=True)
    assert written != worksheet_html(Rules("colours"), seed + 1, worked=True)


@pytest.mark.parametrize("rules", [Rules(), Rules("colours"), *TINY], ids=title)
def test_the_answers_are_right_and_apart(rules):
    questions, answers = (worksheet_html(rules, 5, answers=each) for each in (False, True))
    cells = r"<code>(\w+)</code></td><td><code>(\w+)</code></td><td>(\d?)</td><td>(\d?)</td>"
    asked, answered = re.findall(cells, questions), re.findall(cells, answers)
    assert len(asked) == 12
    assert asked == [(secret, guess, "", "") for secret, guess, _, _ in answered]
    assert all(score(secret, guess) == (int(b), int(c)) for secret, guess, b, c in answered)


@pytest.mark.parametrize("rules", [Rules("classic", "easy"), Rules("colours"), *TINY], ids=title)
def test_worked_answers_follow_the_same_sheet(rules):
    plain, worked = (worksheet_html(rules, 5, answers=True, worked=each) for each in (False, True))
    assert worked.startswith(plain[: plain.rindex("</section>")])
    assert "Worked answers" not in plain
    answers = worked.split("Worked answers")[1].split("<h3>")[1:]
    assert len(answers) == 6
    for answer in answers:
        cells = re.findall(r"<code>(\w+)</code></td><td>(\d)</td><td>(\d)</td>", answer)
        rows = [Row(guess, int(bulls), int(cows)) for guess, bulls, cows in cells]
        (secret,) = fitting(rules, rows)
        steps = Puzzle(rules, "easy", 1, tuple(rows), secret).steps()
        heard = re.sub(r'<span class="peg"[^>]*aria-label="(\w+)">.</span>', r"\1", answer)
        assert re.findall(r"<li>([^<]*\.)", unescape(heard)) == [text for _, text in outline(steps)]
        assert left_by(rules, rows, steps) == {secret}
        assert f"The code is <code>{secret}</code>" in answer


def test_a_sheet_is_in_its_reader_s_language(made_up_language):
    for worked in (False, True):
        with speaking(made_up_language):
            sheet = worksheet_html(Rules("colours", "easy"), 5, worked=worked)
        assert not re.findall(r"[a-z]{2,}", re.sub(r"<[^>]*>|&\w+;", "", sheet.split("<main>")[1]))


def test_the_page_suits_a_strict_content_security_policy():
    pages = [worksheet_html(Rules("colours"), 1), worksheet_html(Rules(guesses=30), 2)]
    first, second = (re.findall("<style>(.*?)</style>", page, re.DOTALL) for page in pages)
    assert first == second
    assert len(first) == 1
    assert not re.search(r"<script|<link|style=|src=|url\(", pages[0])


@pytest.mark.parametrize("rules", [*map(Rules, MODES)], ids=title)
def test_it_prints_on_two_pages(phone, rules):
    phone.set_content(worksheet_html(rules, 7))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.pdf(format=paper))) == 2


@pytest.mark.wide
def test_the_longest_codes_read_well_on_a_phone(phone):
    for worked in (False, True):
        phone.set_content(worksheet_html(Rules("colours", length=8, symbols=2), 7, worked=worked))
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
        assert Axe().run(phone).response["violations"] == []


@pytest.mark.parametrize("font", ["monospace", "serif"])
def test_the_notes_keep_to_one_line(phone, font):
    phone.set_content(worksheet_html(Rules("colours", length=2, symbols=10), 7))
    phone.add_style_tag(content=f"body {{ font-family: {font} }} .puzzle {{ width: 13em }}")
    assert phone.evaluate(NOTES_FIT)


@pytest.mark.wide
def test_a_served_sheet_has_buttons_that_are_not_printed(phone, served):
    page = phone.context.browser.new_page(base_url=served.url)
    page.goto("/rules")
    page.get_by_role("link", name="print a sheet").click()
    page.wait_for_url("**/worksheet?seed=*")
    page.evaluate("addEventListener('beforeprint', () => { document.title = 'Printing' })")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("Printing")
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_be_hidden()
    page.emulate_media(media="screen")
    address = page.url
    for came_from in ("/rules", "/class"):
        page.get_by_role("link", name="Back").click()
        expect(page).to_have_url(came_from)
        page.goto(address)
    page.close()


def test_a_form_can_ask_whether_a_sheet_is_possible(visitor):
    teacher = visitor()
    assert teacher.get("/internal/worksheet/check?mode=colours&length=8").status_code == 204
    refused = teacher.get("/internal/worksheet/check?length=5&symbols=3")
    assert refused.status_code == 422
    assert "too few symbols to fill 5 places" in refused.text


def test_a_place_that_cannot_be_written_is_named(command, tmp_path):
    (tmp_path / "file").touch()
    done = command("worksheet", "--seed", 1, "-o", "file/sheet.html")
    assert done.returncode == 2
    assert "sheet.html cannot be written" in done.stderr
