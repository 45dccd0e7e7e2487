"""The arena's figure with the luck of the cards taken out."""

from dataclasses import replace
from itertools import permutations
from random import Random
from statistics import fmean, stdev

import pytest

from scopa.cli import arena
from scopa.cli.duel.deals import Duel, play_deal
from scopa.cli.duel.luck import luck
from scopa.games.thinking import choose
from tests.search.tables import random_round, view_of
from tests.tables import PRESETS


@pytest.mark.parametrize("preset", ["briscola", "tressette_two"])
def test_luck_is_nought_on_average_over_the_orders_of_the_stock(preset):
    rules = PRESETS[preset]
    state = next(each for each in random_round(rules, 2)[1] if len(each.stock) == 4 and each.public.table)
    view, turned = view_of(state), state.stock[len(state.stock) - (preset == "briscola") :]
    lucks = []
    for number, order in enumerate(permutations(state.stock[: 4 - len(turned)])):
        other = replace(state, stock=(*order, *turned))
        lucks += [luck(other, view.legal()[0], 0, Random(9 * number + at))[0] for at in range(2)]
    assert stdev(lucks) > 0.1
    assert abs(fmean(lucks)) < 0.1 * stdev(lucks)


def test_taking_luck_out_shrinks_the_error_and_keeps_the_lead():
    duel = Duel(("strong", "casual"), PRESETS["courtyard"], 1, None, 10, adjusted=True)
    choosers = [lambda view, seed, level=level: choose(view, level, seed).action for level in duel.names]
    found = arena.summary(duel, [play_deal(duel, choosers, number) for number in range(50)])
    assert found["adjusted"]["error"] < 0.8 * found["points_error"]
    assert found["adjusted"]["lead"] == pytest.approx(found["points"], abs=2 * found["points_error"])
