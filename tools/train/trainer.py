"""Trains one recipe's net, step by step, and writes it with its manifest."""

import hashlib
import json
import pickle
import subprocess
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from rich.progress import Progress

from scopa.search.net import path_of
from tools.fingerprint import ROOT, code, digest
from tools.train.model import WIDE, Model
from tools.train.optimiser import Optimiser
from tools.train.recipe import recipes
from tools.train.selfplay import SOURCE, SelfPlay, Settings

MANIFESTS = Path(__file__).with_name("manifests")
ROUNDS_A_STEP = 128
_STEPS_A_CHECKPOINT, _WARMING_STEPS = 512, 20
_RATES = 0.0027, 0.004, 0.0012
"""By layer, at the start. They fall evenly to nothing."""
_DECAY = 600
"""Over the number of steps: the share of its rate by which every weight shrinks."""
_HEAVIEST = 1.0
"""In the first layer, where a rare input's weight would else make the stored ones coarse."""
_TRACE = 0.6, 0.2
"""At the start and at the end."""
_SPARSITY = 2e-4


class Run(NamedTuple):
    """The command's flags."""

    checkpoints: Path
    out: Path | None = None
    seed: int = 1
    rounds: int | None = None
    wide: int = WIDE
    exploit: bool = False
    """Start from the shipped net, and learn against a frozen copy of it."""

    def command(self, name: str) -> str:
        flags = {"seed": self.seed, "rounds": self.rounds, "wide": self.wide != WIDE and self.wide}
        given = "".join(f" --{flag} {value}" for flag, value in flags.items() if value or flag == "seed")
        return f"python -m tools.train {name}{given}{' --exploit' * self.exploit}"


def shipped(name: str) -> Path:
    return ROOT / "scopa" / path_of(name)


def _commit() -> str | None:
    describe = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    return (
        subprocess.run(describe, cwd=ROOT, capture_output=True, text=True, check=False).stdout.strip() or None
    )


def key(name: str, run: Run) -> str:
    """Of all that a run's course depends on. A recipe's tables count by a sample of them."""
    recipe, random = recipes()[name], Random(run.seed)
    source = code([__name__, recipe.fast.__name__, recipe.inputs.__name__]), SOURCE.read_text()
    numbers = [each for each in recipe._replace(steps=0) if isinstance(each, int | float)]
    parent = shipped(name).read_bytes() if run.exploit else recipe.parent and key(recipe.parent, run)
    return digest(source, [recipe.table(random) for _ in range(99)], numbers, run.command(name), parent)


def train(name: str, run: Run, progress: Progress) -> Model:
    """Goes on from the last checkpoint, so a net that is finished costs nothing."""
    recipe, commit = recipes()[name], _commit()
    games, steps = SelfPlay(recipe, run.seed), -(-(run.rounds or recipe.rounds) // ROUNDS_A_STEP)
    rival = Model.unpacked(shipped(name).read_bytes()) if run.exploit else None
    model, slope = (Model.zeros(games.planes, run.wide) for _ in range(2))
    settings = Settings(
        noise=recipe.noise,
        slips=0.01,
        strangers=0.15 if recipe.stranger else 0,
        paired=recipe.paired,
        gap_weight=recipe.gap_weight,
        sparsity=_SPARSITY * recipe.sparse,
    )
    checkpoint = run.checkpoints / f"{name.replace('/', '-')}-{key(name, run)}.pickle"
    if checkpoint.exists():
        model.flat[:], optimisers, done = pickle.loads(checkpoint.read_bytes())
    else:
        start = rival or (recipe.parent and train(recipe.parent, run, progress))
        model.flat[:] = (start or Model.fresh(games.planes, run.seed, run.wide)).flat
        optimisers, done = [*map(Optimiser, model.layers)], 0
        # A few rounds without learning show which inputs occur.
        games.play(model, 1024, run.seed, settings, rival, slope)
        new = (np.abs(slope.first).max(axis=1) > 1e-3) & ~model.first.any(axis=1)
        model.first[new] = np.random.default_rng(run.seed).normal(0, 0.05, model.first[new].shape)

    task = progress.add_task(name, total=steps, completed=done)
    boldness, decay = 0.2 if rival else 0.7 if recipe.parent else 1, min(_DECAY / steps, 0.3)
    while done < steps:
        share, seed = done / steps, Random(f"{run.seed} {done}").getrandbits(32)
        now = settings._replace(trace=_TRACE[0] + share * (_TRACE[1] - _TRACE[0]))
        slope.flat[:] = 0
        games.play(model, ROUNDS_A_STEP, seed, now, rival, slope)
        done += 1
        pace = boldness * (1 - share) * min(done / _WARMING_STEPS, 1)
        for optimiser, weights, gradient, rate in zip(
            optimisers, model.layers, slope.layers, _RATES, strict=True
        ):
            weights *= 1 - pace * rate * decay
            optimiser.step(weights, gradient, pace * rate)
        model.first[:-1].clip(-_HEAVIEST, _HEAVIEST, out=model.first[:-1])
        progress.update(task, completed=done)
        if done % _STEPS_A_CHECKPOINT == 0 or done == steps:
            run.checkpoints.mkdir(parents=True, exist_ok=True)
            partial = checkpoint.with_suffix(".partial")
            partial.write_bytes(pickle.dumps((model.flat, optimisers, done)))
            partial.replace(checkpoint)

    file = model.packed(recipe.steps)
    manifest = {
        "command": run.command(name),
        "seed": run.seed,
        "commit": commit,
        "rounds": steps * ROUNDS_A_STEP,
        "parent": recipe.parent,
        "sha256": hashlib.sha256(file).hexdigest(),
    }
    path = run.out / shipped(name).name if run.out else shipped(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(file)
    ((run.out or MANIFESTS) / f"{path.stem}.json").write_text(json.dumps(manifest, indent=2) + "\n")
    return model


def lead(name: str, file: bytes, rival: bytes, deals: int, seed: int) -> tuple[float, float]:
    """One net's lead over another on duplicate deals, in the net's units, and its standard error."""
    games = SelfPlay(recipes()[name], seed)
    return games.lead(Model.unpacked(file), Model.unpacked(rival), deals, seed)
