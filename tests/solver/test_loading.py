"""Loading, compiling and stopping, in fresh processes. Each compile takes some ten seconds."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bullscows
from bullscows.solver import loading

PRELUDE = """
import atexit, os, signal, subprocess, sys, threading, time
from bullscows import BullscowsError, Row, Rules, solver
from bullscows.solver import loading
ROWS = [Row("0123", 0, 1), Row("1456", 0, 1)]
children = []

class Watched(subprocess.Popen):
    def __init__(self, command, **options):
        super().__init__(command, **options)
        if "bullscows.solver.kernel.compiler_process" in command:
            children.append(self)
subprocess.Popen = Watched

def until(condition):
    while not condition():
        time.sleep(0.01)

def in_thread(job):
    def run():
        try:
            job()
        except BullscowsError as error:
            os.write(1, f"{error.code} ".encode())
    threading.Thread(target=run).start()

def searching():
    return any(frame.f_code.co_name == "least" for frame in sys._current_frames().values())
"""
# Prints a total, and how many children compiled.
PROVE = 'print(solver.prove(Rules("colours")).total, len(children))'
NO_CHILD = "sys.executable = os.devnull\n"


def python(program, env=None):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + program],
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


@pytest.fixture
def cold(tmp_path):
    return {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}


@pytest.fixture
def machine_code():
    """That module, once the usual cache is full."""
    loading.kernel()
    from bullscows.solver.kernel import machine_code

    return machine_code


def test_counts_and_the_first_two_hints_need_no_numba():
    program = """
for mode, opening in ("numbers", "9470"), ("classic", "7051"), ("colours", "OOPB"):
    for rows in [], [Row(opening, 0, 1)]:
        assert solver.suggest(Rules(mode), rows).remaining == solver.remaining(Rules(mode), rows)
print("numba" in sys.modules, solver.is_warm())
"""
    assert python(program) == "False False"


def test_a_hint_imports_nothing_and_waits_for_no_import():
    program = """
entered, free = threading.Event(), threading.Event()
class Gate:
    def find_spec(self, name, *_):
        assert threading.current_thread() is not threading.main_thread(), name
        entered.set()
        free.wait()
sys.meta_path.insert(0, Gate())
first = solver.suggest_at_once(Rules(), ROWS)
entered.wait()
for rules in Rules(), Rules("colours", "hard"), Rules(length=7):
    solver.suggest_at_once(rules, [])
print(first.exact, first == solver.suggest_at_once(Rules(), ROWS))
sys.meta_path.pop(0)
free.set()
print(solver.suggest(Rules(), ROWS).exact, solver.suggest_at_once(Rules(), ROWS).exact)
"""
    assert python(program).split() == ["False", "True", "True", "True"]


def test_hints_go_on_when_the_kernel_cannot_load():
    program = """
sys.modules["numba"] = None
try:
    solver.suggest(Rules(), ROWS)
except BullscowsError as error:
    print(error.code, solver.is_warm(), solver.suggest_at_once(Rules(), ROWS).remaining)
"""
    assert python(program) == "solver_unavailable False 378"


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: b"",
        lambda code: code[:-1],
        lambda code: code[:5000] + bytes(512) + code[5512:],
        lambda code: bytes(8) + code[8:],
    ],
    ids=["emptied", "cut short", "a lost sector", "of other sources"],
)
def test_damaged_machine_code_is_not_loaded(damage, machine_code):
    assert len(machine_code.cached()) > 10_000
    assert not machine_code.load(damage(machine_code.cached()))


@pytest.mark.wide
def test_a_damaged_cache_is_mended_by_a_child_and_then_reused(cold):
    where = "from bullscows.solver.kernel import machine_code; print(machine_code._file())"
    file = Path(python(where, cold))
    assert file.is_relative_to(cold["NUMBA_CACHE_DIR"])
    file.touch()
    assert python(PROVE, cold) == "5625 1"
    written = file.stat().st_mtime_ns
    assert python(PROVE, cold) == "5625 0"
    assert file.stat().st_mtime_ns == written


@pytest.mark.wide
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_disk_that_fills_costs_only_another_compile(cold):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))\n"
    # Python would leave its own cache files cut short too.
    assert python(full + PROVE, {**cold, "PYTHONDONTWRITEBYTECODE": "1"}) == "5625 1"
    [file] = Path(cold["NUMBA_CACHE_DIR"]).rglob("*.nbc")
    assert file.stat().st_size == 50_000
    assert [python(PROVE, cold), python(PROVE, cold)] == ["5625 1", "5625 0"]


@pytest.mark.wide
def test_no_writable_folder_is_needed(tmp_path):
    # A copy of the package, with a file where each cache folder would go: that stops root too.
    copy = tmp_path / "bullscows"
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(bullscows.__file__).parent, copy, ignore=skip)
    blocked = copy / "solver" / "kernel" / "__pycache__"
    blocked.touch()
    folders = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(blocked))
    assert python(PROVE, {"PYTHONPATH": str(tmp_path), **folders}) == "5625 1"
    assert not list(tmp_path.rglob("*.nbc"))


@pytest.mark.wide
def test_where_no_child_can_start_the_process_compiles_for_itself(cold):
    assert python(NO_CHILD + PROVE, cold) == "5625 0"


def changed_numba(folder, change):
    """Variables under which every Python, the child too, finds that Numba has changed so."""
    parts = "from numba.core import caching, ccallback, compiler, cpu, registry, serialize"
    (folder / "sitecustomize.py").write_text(f"{parts}\n{change}\n")
    return {"PYTHONPATH": os.pathsep.join([str(folder), *sys.path])}


@pytest.mark.wide
@pytest.mark.parametrize(
    "change",
    [
        "del caching.FunctionCache",
        "del compiler.CompileResult._reduce",
        "compiler.CompileResult._rebuild = lambda: None",
        "del cpu._options_mixin._nrt",
    ],
)
def test_a_numba_whose_private_parts_have_changed_still_solves(change, cold, tmp_path):
    program = """
print(solver.suggest_at_once(Rules(), ROWS).exact, solver.prove(Rules("colours")).total)
print(solver.suggest_at_once(Rules(), ROWS).exact)
"""
    said = python(program, cold | changed_numba(tmp_path, change))
    assert said.split() == ["False", "5625", "True"]


def test_compiling_the_public_way_holds_up_neither_a_hint_nor_ctrl_c(tmp_path):
    program = """
from numba.core import event
class CtrlC(event.RecordingListener):
    def on_start(self, _):
        if not self.buffer:
            self.buffer.append("sent")
            print(solver.suggest_at_once(Rules(), ROWS).remaining)
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
event.register("numba:compile", CtrlC())
try:
    solver.prove()
except KeyboardInterrupt:
    print(solver.is_warm(), len(children))
"""
    env = changed_numba(tmp_path, "del caching.FunctionCache")
    assert python(program, env).split() == ["378", "False", "0"]


def test_stopping_frees_those_who_wait_and_kills_the_child(cold):
    program = """
in_thread(solver.prove)
in_thread(lambda: solver.suggest(Rules(), ROWS))
until(lambda: children)
solver.stop()
is_killed = children[0].wait() != 0
# In one write, as the threads are writing too.
os.write(1, f"{is_killed} {solver.suggest_at_once(Rules(), ROWS).remaining} ".encode())
"""
    assert sorted(python(program, cold).split()) == ["378", "True", *["solver_stopped"] * 2]
    assert not list(Path(cold["NUMBA_CACHE_DIR"]).rglob("*.nbc"))


def test_stopping_ends_a_long_search(machine_code):
    program = "in_thread(lambda: solver.prove(Rules('classic'))); until(searching); solver.stop()"
    assert python(program) == "solver_stopped"


def test_a_search_in_the_background_does_not_hold_up_the_exit(machine_code):
    program = """
threading.Thread(target=solver.prove, args=[Rules("classic")], daemon=True).start()
until(searching)
print("left")
"""
    assert python(program) == "left"


def test_a_thread_may_use_the_solver_after_the_main_one_has_ended(machine_code):
    assert python(f"in_thread(lambda: {PROVE})") == "5625 0"


def test_leaving_kills_the_child_and_hears_no_more_ctrl_c(cold):
    program = """
signal.signal(signal.SIGINT, signal.default_int_handler)
atexit.register(lambda: (signal.raise_signal(signal.SIGINT), print(children[0].wait() != 0)))
solver.warm_up()
until(lambda: children)
"""
    assert python(program, cold) == "True"


def test_the_child_ends_when_its_parent_is_gone(cold):
    command = [sys.executable, "-m", "bullscows.solver.kernel.compiler_process"]
    done = subprocess.run(command, input=b"", capture_output=True, env={**os.environ, **cold})
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")


@pytest.mark.parametrize("module", ["numba", "llvmlite.binding.ffi", "numba.cpython.listobj"])
def test_leaving_while_the_kernel_loads_is_clean(module, machine_code):
    assert python(f"solver.warm_up(); until(lambda: {module!r} in sys.modules); print(1)") == "1"


def test_leaving_waits_until_the_loader_is_out_of_llvm(cold):
    program = """
from llvmlite.binding import ffi
inside = threading.Event()
def linger():
    if not inside.is_set():
        inside.set()
        loading._stopped.wait()
        time.sleep(0.3)
        print("out", flush=True)
ffi.register_lock_callback(linger, lambda: None)
solver.warm_up()
inside.wait()
"""
    assert python(program, cold) == "out"
