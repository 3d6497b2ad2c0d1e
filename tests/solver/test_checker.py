import json

import pytest

from bullscows import Rules
from bullscows.solver import checker
from bullscows.solver.proof import Prover


def test_a_tree_that_records_no_limit_has_none():
    prover = Prover(Rules("colours", "easy"))
    total = prover.run().total
    claim = prover.tree()
    del claim["rules"]["guesses"]
    assert sum(checker.check(claim)) == total


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda claim: claim.update(total=claim["total"] - 1), "but claims"),
        (lambda claim: claim.update(fitting=True), "cannot be the code"),
        (lambda claim: claim["rules"].update(guesses=5), "but its limit is 5"),
        (lambda claim: claim["tree"].update(guess="012"), "rules do not allow"),
        (lambda claim: claim["tree"]["next"].pop("1b1c"), "never finds"),
    ],
)
def test_the_checker_finds_flaws(spoil, complaint, tmp_path, capsys):
    prover = Prover(Rules("classic", "easy"))
    prover.run()
    claim = prover.tree()
    spoil(claim)
    (tmp_path / "tree.json").write_text(json.dumps(claim))
    assert checker.main([str(tmp_path / "tree.json")]) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    "content", [None, b"", b"[]", b'{"rules": 3}', b'{"rules": {"guesses": "5"}}', b"\xff\x00"]
)
def test_the_checker_refuses_other_files(content, tmp_path, capsys):
    if content is not None:
        (tmp_path / "tree.json").write_bytes(content)
    assert checker.main([str(tmp_path / "tree.json")]) == 2
    assert "bullscows prove --tree" in capsys.readouterr().err
