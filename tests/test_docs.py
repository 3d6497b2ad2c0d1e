"""The examples in the docs run, and the docs agree with the commands."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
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
def test_command_examples(page, command):
    for example in "".join(blocks(page, "console")).split("$ bullscows ")[1:]:
        line, _, expected = example.partition("\n")
        result = command(*shlex.split(line))
        shown = result.stdout + (result.stderr if result.returncode else "")
        assert doctest.OutputChecker().check_output(expected, shown, LOOSELY), shown


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
