"""What the search concludes from the other seats' moves."""

from itertools import islice
from random import Random
from statistics import fmean, median

import pytest

from scopa.games.fishing.player import fast, inputs
from scopa.games.fishing.player.knowledge import know
from scopa.search import net
from scopa.search.plan import Plan
from scopa.search.position import packed
from scopa.search.slots import HAND, RULES, TABLE
from scopa.search.with_net.inference import Inference
from scopa.search.with_net.judge import Judge
from tests.search.tables import TABLES, made_up, random_round, view_of


def judge(name):
    return Judge(fast, inputs, net.load(f"scopa/{name}"))


def inference(name, knowledge, moves_read, slack):
    plan = Plan(effort=0, coach=0, horizon=0, exact=0, doubt=0, moves_read=moves_read, slack=slack)
    return Inference(judge(name), knowledge, plan, Random(0))


def likelihood(name, knowledge, world, moves_read, slack):
    """A first guess has none to be compared with, so it is never dropped."""
    return inference(name, knowledge, moves_read, slack).weight(world)


def test_a_declined_sweep_tells_against_holding_its_card():
    ratios = []
    for seed in range(30):
        for state in random_round(TABLES["classic"], seed)[1][1:30:6]:
            knowledge = know(view_of(state))
            before, move = knowledge.trail[-1]
            sweepers = fast.offers(before[TABLE], before[RULES])[1] * 15
            if not sweepers or sweepers >> (move & 63) & 1:
                continue
            chances = [], []
            for world in islice(knowledge.worlds(Random(0)), 40):
                could_sweep = bool(world[HAND + 1 - state.public.turn] & sweepers)
                chances[could_sweep].append(likelihood("scopa", knowledge, world, 1, 0.06))
            if all(chances):
                ratios.append(max(chances[True]) / max(chances[False]))
                assert min(chances[True]) > 0, "odd play must stay possible"
    assert len(ratios) > 5
    assert median(ratios) < 0.2


def test_dropping_unlikely_deals_leaves_every_deal_its_true_weight():
    knowledge = know(view_of(random_round(TABLES["scopone"], 1)[1][-13]))
    worlds = list(islice(knowledge.worlds(Random(0)), 12))
    truth = [likelihood("scopone", knowledge, world, 3, 0.4) for world in worlds]
    weighing = inference("scopone", knowledge, 3, 0.4)
    weights = [[weighing.weight(world) for world in worlds] for _ in range(2000)]
    assert sum(row.count(0) for row in weights) > 2000
    means = [fmean(column) for column in zip(*weights, strict=True)]
    assert means == pytest.approx(truth, abs=0.02 * max(truth))


def replies(hand, table):
    view = made_up(TABLES["classic"], [hand, "9b 9s 8b"], table, stock=24)
    found = judge("scopa").likely_moves(know(view).position, 0.12)
    names = {packed(move): str(move) for move in view.legal()}
    return {names[move]: chance for move, chance in found}


def test_a_stranger_is_sure_to_sweep_but_may_lay_down_either_of_two_like_cards():
    assert replies("10c 4s 2b", "4c 6s") == {"10cx4c+6s": 1}
    chances = replies("2c 3c 7d", "10c 9c 8s 8c")
    assert chances.keys() == {"2c", "3c"}
    assert sum(chances.values()) == pytest.approx(1)
