"""Install Bullscows away from the checkout, and use each part of it.

python -m tests.installs wheel     from a wheel built here
python -m tests.installs git       from this repository's last commit
python -m tests.installs lowest    from a wheel, with the lowest versions that it declares
"""

import os
import re
import subprocess
import sys
import tomllib
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.serving import ServerProcess, Visitor

ROOT = Path(__file__).parents[1]


def install(folder, source):
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "python", "-m", "pip", "-qq", "--disable-pip-version-check"]
    wanted = [f"git+{ROOT.as_uri()}"]
    if source != "git":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
        wanted = list(folder.glob("*.whl"))
    if source == "lowest":
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        wanted += [re.sub(r"^([\w-]+)>=", r"\1==", each) for each in project["dependencies"]]
    subprocess.run([*pip, "install", *wanted], check=True)
    assert next(folder.rglob("bullscows/py.typed"))
    return [scripts / "bullscows"]


def use(program, folder):
    def run(arguments, typed=""):
        command = [*program, *arguments.split()]
        return subprocess.check_output(command, input=typed, encoding="utf-8", cwd=folder)

    game = run("play --secret 4561", "1234\n7518\nhint\n4561\n")
    assert "Hint:" in game and "you won" in game
    assert "Perfect play averages 5.2" in run("review")
    run("lesson lesson")
    assert "All seven functions work" in run("check lesson/solution.py")
    with ServerProcess(folder, program=program) as server, Visitor(server.url) as player:
        for path in (
            "/",
            "/rules",
            "/static/js/board/home-page.js",
            "/worksheet?seed=1",
            "/openapi.json",
        ):
            assert player.get(path).status_code == 200, path
        assert player.play("1234", "4561", secret="4561")["status"] == "won"
        started = player.play("1234", "7518", secret="4561")
        assert player.ok("POST", f"/api/games/{started['id']}/hint")["guess"]
        room = player.ok("POST", "/internal/rooms", rules={})["id"]
        with player.stream("GET", f"/internal/rooms/{room}/events") as stream:
            assert room in next(stream.iter_lines())
    assert "Traceback" not in server.output, server.output


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"], ["lowest"]):
        sys.exit(__doc__)
    with TemporaryDirectory() as name:
        os.environ["BULLSCOWS_HOME"] = name
        use(install(Path(name, "venv"), sys.argv[1]), Path(name))
    print(f"Installed from {sys.argv[1]}: the board, a game, a hint, a review and the lesson work.")
