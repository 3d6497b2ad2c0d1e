"""The examples in the docs run, and the docs agree with the commands."""

import doctest
import inspect
import json
import re
import shlex
from pathlib import Path

import pytest

import bullscows
from bullscows.coach.assistant.reader import read_row
from bullscows.terminal.main import COMMANDS, Commands

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("pycon")
def test_python_examples(page):
    examples = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=LOOSELY).run(test)
    assert attempted > failed == 0


@pages_with("console")
def test_command_examples(page, command, sandbox):
    for example in "".join(blocks(page, "console")).split("$ bullscows ")[1:]:
        line, _, expected = example.partition("\n")
        result = command(*shlex.split(line))
        shown = result.stdout + (result.stderr if result.returncode else "")
        assert doctest.OutputChecker().check_output(expected, shown, LOOSELY), shown


def table(heading):
    """The cells of the reference's table whose first column has this heading."""
    rows = re.search(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", REFERENCE, re.M)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


def names_in(text):
    return set(re.findall(r"`([\w-]+)`", text))


def test_the_commands_have_just_the_options_shown():
    rules = {"--mode", "--level", "--length", "--symbols", "--repeats", "--no-repeats", "--guesses"}
    rules |= {"--zero", "--no-zero"}
    shown, real = {}, {}
    for command, options, fields in table("Command"):
        flags = names_in(options) | (rules if "rules" in options else set())
        shown[re.search(r"\w+", command)[0]] = flags | ({"--json"} if fields else set())
    for name in COMMANDS:
        options = Commands().get_command(None, name).params
        flags = {flag for each in options for flag in each.opts + each.secondary_opts}
        real[name] = {flag for flag in flags if flag.startswith("-")} - {"--version"}
    assert real == shown
    assert rules <= names_in(REFERENCE)


def test_the_commands_give_just_the_fields_shown(command_here, tmp_path, sandbox):
    (tmp_path / "rows.txt").write_text("1234=1b2c", "utf-8")
    command_here("export", "games.json")
    command_here("lesson", "kit")
    runs = {
        "puzzle": "--grade hard",
        "stats": "",
        "score": "4561 4610",
        "solve": "--file rows.txt --why",
        "review": "--level easy 123 124 567 123",
        "evaluate": "--level easy --strategy first",
        "prove": "--mode colours --level easy",
        "check": "kit/starter.py",
        "import": "games.json",
    }
    given = {
        name: json.loads(command_here(name, *arguments.split(), "--json").stdout)
        for name, arguments in runs.items()
    }
    shown = {re.search(r"\w+", row[0])[0]: names_in(row[2]) for row in table("Command")}
    assert {name: set(fields) for name, fields in given.items()} == {
        name: fields for name, fields in shown.items() if fields
    }
    within = {name for row in table("Within JSON") for name in names_in(row[1])}
    assert within - set(re.findall(r'"(\w+)": ', json.dumps(given))) <= {"why"}


def test_the_routes_are_those_shown_and_a_game_has_its_fields(visitor):
    player = visitor()
    routes = {
        f"`{method.upper()} {path.replace('game_id', 'id')}`"
        for path, methods in player.ok("GET", "/openapi.json")["paths"].items()
        for method in methods
        if path.startswith("/api/")
    }
    assert routes == {row[0] for row in table("Route")}
    assert names_in(re.search("A game has (.*?), which", REFERENCE, re.S)[1]) <= set(player.play())


def test_the_python_names_and_parameters_are_those_shown():
    shown = dict(re.findall(r"`(\w+)(\(.*?\))?`", " ".join(row[0] for row in table("Name"))))
    assert set(shown) == set(bullscows.__all__)
    for name, parameters in shown.items():
        if parameters:
            real = inspect.signature(getattr(bullscows, name)).parameters
            assert re.findall(r"\w+", parameters) == list(real), name


def test_each_way_of_writing_a_score_is_read():
    ways = re.findall("`(.+?)`", re.search("one bull and two cows: (.*?)\n\n", REFERENCE, re.S)[1])
    assert {read_row(bullscows.Rules(), f"1234={way}") for way in ways} == {("1234", 1, 2)}


def test_links_lead_to_a_file_and_its_heading():
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall("(?m)^#+ (.*)", target.read_text("utf-8").lower())
                anchors = [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
                assert anchor in anchors, (page.name, path, anchor)
