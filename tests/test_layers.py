"""Imports point down only."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import bullscows
from bullscows.records.kinds import KINDS

ALWAYS = {"text", "files", "game"}
BELOW = {
    "text": set(),
    "files": set(),
    "game": {"text"},
    "languages": {"text"},
    "records": ALWAYS,
    "codes": ALWAYS,
    "store": {*ALWAYS, "records"},
    "solver": {*ALWAYS, "codes"},
    "coach": {*ALWAYS, "records", "codes", "solver"},
    "teach": {*ALWAYS, "languages", "codes", "solver", "coach"},
    "play": {*ALWAYS, "languages", "records", "codes", "solver", "coach", "teach", "store"},
    "web": {*ALWAYS, "languages", "records", "solver", "coach", "play", "teach"},
    "terminal": {*ALWAYS, "records", "solver", "coach", "play", "teach", "web"},
}
SOURCE = Path(bullscows.__file__).parent


def imports_of(file):
    """Those within a function too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imports(layer):
    return [name for file in (SOURCE / layer).rglob("*.py") for name in imports_of(file)]


def module_graph():
    """Each module below the top, as the parts of its name, with the modules that it imports."""
    files = {
        file.relative_to(SOURCE).with_suffix("").parts: file for file in SOURCE.glob("*/**/*.py")
    }

    def modules_named(name):
        parts = tuple(name.split(".")[1:]) if name.startswith("bullscows.") else ()
        choices = parts, (*parts, "__init__"), parts[:-1], (*parts[:-1], "__init__")
        return [each for each in choices if each in files][:1]

    return {
        module: {each for name in imports_of(file) for each in modules_named(name)}
        for module, file in files.items()
    }


def loaded_by(statement):
    code = f"import sys; {statement}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", code], text=True).split()


def test_each_layer_imports_only_those_below_it():
    for layer, below in BELOW.items():
        used = {name.split(".")[1] for name in imports(layer) if name.startswith("bullscows.")}
        assert used & BELOW.keys() <= below | {layer}, layer
        assert layer == "store" or "sqlite3" not in set(imports(layer))


@pytest.mark.parametrize("depth", [2, 3, 4])
def test_no_ring_of_imports_joins_modules_or_folders(depth):
    rings = TopologicalSorter()
    for module, imported in module_graph().items():
        rings.add(module[:depth], *{each[:depth] for each in imported} - {module[:depth]})
    assert len(list(rings.static_order())) > 50  # A ring raises CycleError, which names it.


def test_no_ring_of_imports_joins_scripts():
    rings = TopologicalSorter()
    for file in SOURCE.glob("web/static/js/**/*.js"):
        names = re.findall(
            r'(?m)^(?:import [^;]*?|export [^;(]*? from )"(.+)";', file.read_text("utf-8")
        )
        rings.add(file, *[(file.parent / name).resolve() for name in names])
    assert len(list(rings.static_order())) > 50


def test_every_folder_is_a_layer():
    assert {each.parent.name for each in SOURCE.glob("*/__init__.py")} == BELOW.keys()


def test_the_solvers_insides_are_its_own():
    users = [layer for layer in BELOW if layer not in ("solver", "terminal")]
    assert [
        name
        for layer in users
        for name in imports(layer)
        if re.match(r"bullscows.solver.\w+\.", name)
    ] == []


def test_only_the_use_cases_name_a_kind():
    named = {
        layer
        for layer in BELOW
        for name in imports(layer)
        if re.search(r"kinds\.(?!KINDS)[A-Z_]+$", name)
    }
    assert named == {"play"}
    compared = re.compile(rf"""kind\b.{{0,12}}["']({"|".join(KINDS)})["']""")
    files = [*SOURCE.rglob("*.py"), *SOURCE.rglob("*.js")]
    assert [file.name for file in files if compared.search(file.read_text("utf-8"))] == []


def test_the_game_needs_only_the_standard_library():
    used = {name.split(".")[0] for layer in ALWAYS for name in imports(layer)}
    assert used - sys.stdlib_module_names == {"bullscows"}


def test_importing_the_package_loads_neither_the_server_nor_the_search():
    assert not {"numpy", "numba", "fastapi", "click"} & set(loaded_by("import bullscows"))


def test_the_server_cannot_reach_the_runner_of_pupils_programs():
    loaded = loaded_by("import bullscows.web.server")
    assert "bullscows.teach.worksheet" in loaded
    assert not [name for name in (*loaded, *imports("web")) if "teach.runner" in name]
