"""What holds `master` back: its gain from ten times the search, from a wider net, and its net's weakness.

The search is judged only where the longer one changes the move, by a third with other guesses. That is far
less noisy than a duel, but it trusts the search's own picture of the opponents.
"""

import argparse
from random import Random
from statistics import fmean, stdev

from rich.progress import Progress

from scopa.core.contract import Rules, Score
from scopa.core.shuffle import shuffled
from scopa.games.catalog import game_of
from scopa.games.thinking import choose
from scopa.search.with_net.player import NetPlayer
from tools.bench.duels import TABLES
from tools.fingerprint import ROOT
from tools.train.model import WIDE
from tools.train.recipe import recipes
from tools.train.trainer import Run, lead, shipped, train

_EXPLOITED = {"Scopa": "scopa/scopa", "Scopone scientifico": "scopa/scientifico"}
NETS = _EXPLOITED | {
    "Briscola": "briscola/briscola",
    "Tressette for four": "tressette/tressette",
    "Chiamata": "chiamata/chiamata",
}
_TRIALS = ROOT / "build" / "trials"
_SEED, _DEALS = 1226, 30_000


def search_gain(rules: Rules, number: int) -> float:
    """In one round, for one side, in the net's units."""
    random = Random(f"limits {_SEED} {number}")
    deal, gain = shuffled(rules, number % rules.seats, random), 0.0
    state, _ = rules.deal(deal.dealer, deal.deck, Score((0,) * rules.sides))
    while not state.public.over:
        view, seed = state.view(state.public.turn), random.getrandbits(32)
        usual, computer = choose(view, "master", seed), game_of(rules).computer(view)
        assert isinstance(computer, NetPlayer)
        if usual.effort >= (effort := computer.plan.effort):
            longer = choose(view, "master", seed, 10 * effort).action
            if longer != usual.action:
                values = {
                    each.action: each.value
                    for each in choose(view, "master", seed + 1, 10 * effort).estimates
                }
                gain += (values[longer.plain] - values[usual.action.plain]) / computer.to_win.unit
        state, _ = state.play(usual.action)
    return gain / rules.sides


def _figure(mean: float, error: float) -> str:
    return f"{mean:+.3f} ± {error:.3f}".replace("-", "−")


def searches(rounds: int) -> None:
    for table in NETS:
        gains = [search_gain(TABLES[table], number) for number in range(rounds)]
        print(
            f"{table}: ten times the search gains {_figure(fmean(gains), stdev(gains) / rounds**0.5)}",
            flush=True,
        )


def wider(rounds: int) -> None:
    usual = Run(_TRIALS, _TRIALS, rounds=rounds)
    for table, name in NETS.items():
        narrow = _trained(name, usual)
        rivals = {
            "wider": _trained(name, usual._replace(wide=4 * WIDE)),
            "shipped": shipped(name).read_bytes(),
        }
        for which, file in rivals.items():
            ahead = lead(name, file, narrow, _DEALS, _SEED << 32)
            print(f"{table}: the {which} net leads by {_figure(*ahead)}", flush=True)


def exploited(rounds: int) -> None:
    for table, name in _EXPLOITED.items():
        rival = _trained(name, Run(_TRIALS, _TRIALS, rounds=rounds, exploit=True))
        ahead = lead(name, rival, shipped(name).read_bytes(), _DEALS, _SEED << 32)
        print(f"{table}: the net trained against it leads by {_figure(*ahead)}", flush=True)


def _trained(name: str, run: Run) -> bytes:
    return train(name, run, Progress(disable=True)).packed(recipes()[name].steps)


def main() -> None:
    parts = {"search": searches, "wider": wider, "exploited": exploited}
    parser = argparse.ArgumentParser(prog="python -m tools.bench.limits", description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("rounds", type=int, help="that are searched, or that each net learns from")
    args = parser.parse_args()
    parts[args.part](args.rounds)


if __name__ == "__main__":
    main()
