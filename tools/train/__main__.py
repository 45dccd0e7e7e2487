"""Train nets from nothing by self-play, and ship them: python -m tools.train scopa/scopa briscola/briscola"""

import argparse
from pathlib import Path

from rich.progress import Progress

from tools.train.model import WIDE
from tools.train.recipe import recipes
from tools.train.trainer import Run, lead, shipped, train

_UNSEEN_SEED = 1 << 40
"""No step's seed is so large."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("nets", nargs="+", choices=recipes(), metavar="GAME/NET")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="of self-play, instead of the recipe's")
    parser.add_argument("--wide", type=int, choices=(WIDE, 2 * WIDE, 4 * WIDE), default=WIDE, help="units")
    parser.add_argument("--exploit", action="store_true", help="learn against the shipped net, frozen")
    parser.add_argument(
        "--checkpoints", type=Path, default=Path("build/checkpoints"), help="a run resumes here"
    )
    parser.add_argument("--out", type=Path, help="for the nets and their manifests, instead of shipping them")
    parser.add_argument("--deals", type=int, default=10_000, help="against the shipped net, afterwards")
    flags = vars(parser.parse_args())
    names, deals, run = flags.pop("nets"), flags.pop("deals"), Run(**flags)
    if run.exploit and not run.out:
        parser.error("--exploit needs --out: such a net is not for shipping")
    before = {name: shipped(name).read_bytes() for name in names if shipped(name).exists()}
    for name in names:
        with Progress() as progress:
            file = train(name, run, progress).packed(recipes()[name].steps)
        if name in before and deals:
            ahead, error = lead(name, file, before[name], deals, _UNSEEN_SEED)
            print(
                f"{name} leads the net that was shipped by {ahead:+.4f} ± {error:.4f} of its units",
                flush=True,
            )


if __name__ == "__main__":
    main()
