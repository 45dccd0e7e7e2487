"""The trainer, its checkpoints, and the manifests of the nets that are shipped."""

import hashlib
import json

import pytest
from rich.progress import Progress

from scopa.games.briscola.rules import BriscolaRules
from tools.fingerprint import code
from tools.train import trainer
from tools.train.model import Model
from tools.train.recipe import recipes
from tools.train.trainer import MANIFESTS, Run, shipped

NET = "briscola/briscola"


def test_every_shipped_net_has_the_manifest_of_its_very_file():
    manifests = {path.stem: json.loads(path.read_text()) for path in MANIFESTS.iterdir()}
    files = {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in map(shipped, recipes())}
    assert {name: manifest["sha256"] for name, manifest in manifests.items()} == files
    for manifest in manifests.values():
        assert manifest["command"].startswith("python -m tools.train")
        assert f"--seed {manifest['seed']}" in manifest["command"]
        assert manifest["commit"] and manifest["rounds"] > 0


def test_a_checkpoint_belongs_to_one_recipe_seed_length_and_parent(tmp_path, monkeypatch):
    run, listed, child = Run(tmp_path), recipes(), "briscola/briscola-crowd"
    monkeypatch.setattr(trainer, "recipes", lambda: listed)
    runs = (
        run,
        run._replace(seed=2),
        run._replace(rounds=9),
        run._replace(wide=256),
        run._replace(exploit=True),
    )
    keys = [trainer.key(child, each) for each in runs]
    assert trainer.key(child, run) == keys[0]
    for name, change in (
        (child, {"table": lambda _: BriscolaRules()}),
        (child, {"noise": 9}),
        (NET, {"noise": 9}),
    ):
        listed[name] = listed[name]._replace(**change)
        keys.append(trainer.key(child, run))
    assert len(set(keys)) == len(keys)


def test_a_fingerprint_follows_imports_and_overlooks_comments(tmp_path):
    def after(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        return code(["first"], without=["skipped"], root=tmp_path)

    after("second", "X = 1")
    before = after("first", "import skipped\ndef f():\n    from second import X")
    assert after("skipped", "Y = 1") == after("stranger", "Y = 1") == after("second", "X=1  # one") == before
    assert after("second", "X = 2") != before


def test_a_short_run_learns_briscola_and_is_not_run_twice(tmp_path, monkeypatch):
    run, progress = Run(tmp_path, tmp_path, rounds=4000), Progress(disable=True)
    trainer.train(NET, run, progress)
    file, manifest = (
        (tmp_path / "briscola.bin").read_bytes(),
        json.loads((tmp_path / "briscola.json").read_text()),
    )
    assert manifest | {"commit": None} == {
        "command": f"python -m tools.train {NET} --seed 1 --rounds 4000",
        "seed": 1,
        "commit": None,
        "rounds": 4096,
        "parent": None,
        "sha256": hashlib.sha256(file).hexdigest(),
    }
    ahead, error = trainer.lead(NET, file, Model.fresh(13, 1).packed(), 500, 5)
    assert ahead > 3 * error > 0
    assert trainer.lead(NET, file, file, 50, 5) == (0, 0)
    assert trainer.lead(NET, Model.unpacked(file).widened(256).packed(), file, 50, 5)[0] == pytest.approx(
        0, abs=0.1
    )

    monkeypatch.setattr(trainer.SelfPlay, "play", lambda *_: pytest.fail("It should have resumed."))
    trainer.train(NET, run, progress)
    assert (tmp_path / "briscola.bin").read_bytes() == file
