"""What every level promises, at every table."""

from dataclasses import replace
from random import Random

import pytest

from scopa.catalog import GAMES
from scopa.core.thinking import LEVELS, finish
from tests.ai.tables import PRESETS, TABLES, random_round, random_rules, view_of, with_hidden_cards_swapped

EFFORT = 120


def check_levels(game, state):
    view = view_of(game, state)
    swapped = view_of(game, with_hidden_cards_swapped(game, state, Random(1)))
    for level in LEVELS:
        decision = finish(game.bot.think(view, level, 5, EFFORT))
        assert sorted(estimate.move for estimate in decision.estimates) == sorted(game.legal_moves(view))
        assert decision.move == decision.estimates[0].move
        assert finish(game.bot.think(swapped, level, 5, EFFORT)) == decision


@pytest.mark.parametrize("table", TABLES)
def test_every_level_rates_every_move_and_is_blind_to_hidden_cards(table):
    game, rules = TABLES[table]
    for state in random_round(game, rules, 3)[1][-2::-5]:
        check_levels(game, state)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_under_random_options_and_scores(name):
    game, random = GAMES[name], Random(2)
    for seed in range(40):
        rules = random_rules(game, random)
        state = random.choice(random_round(game, rules, seed)[1][:-1])
        check_levels(game, replace(state, totals=tuple(random.randrange(rules.target) for _ in state.totals)))


def hurried(thinking, pauses):
    """Runs as a slow device would: time is up after this many pauses. Also counts those that follow."""
    extra = 0
    try:
        next(thinking)
        for _ in range(pauses):
            thinking.send(False)
        while True:
            thinking.send(True)
            extra += 1
    except StopIteration as done:
        return done.value, extra


@pytest.mark.parametrize("preset", ["courtyard", "scopone", "briscola", "briscola_pairs"])
def test_a_search_that_is_cut_short_can_be_repeated_from_its_effort(preset):
    game, rules = PRESETS[preset]
    efforts = set()
    for state in random_round(game, rules, 4)[1][-16:-8]:
        view = view_of(game, state)
        finish(game.bot.think(view, "strong", 0))
        for pauses in (0, 20, 50):
            decision, extra = hurried(game.bot.think(view, "master", 9), pauses)
            assert extra <= 2 * len(decision.estimates) + 4
            assert finish(game.bot.think(view, "master", 9, decision.effort)) == decision
            efforts.add(decision.effort)
    assert len(efforts) > 2


@pytest.mark.parametrize("preset", ["courtyard", "perdere", "scientifico", "briscola", "briscola_pairs"])
def test_analysis_ranks_every_move_and_ends_at_the_true_result(preset):
    game, rules = PRESETS[preset]
    states = random_round(game, rules, 5)[1]
    view = view_of(game, states[-14])
    estimates = finish(game.bot.analyse(view))
    values = [estimate.value for estimate in estimates]
    assert sorted(estimate.move for estimate in estimates) == sorted(game.legal_moves(view))
    assert values == sorted(values, reverse=True)
    assert estimates[0].error == 0
    assert finish(game.bot.analyse(view)) == estimates

    last = view_of(game, states[-2])
    played = next(each for each in finish(game.bot.analyse(last)) if each.move == states[-1].history[-1])
    assert played.value == pytest.approx(game.margin(states[-1], last.side))


@pytest.mark.parametrize("preset", ["courtyard", "quindici", "perdere", "briscola"])
def test_the_last_hand_of_two_seats_is_exact(preset):
    game, rules = PRESETS[preset]

    def minimax(state, side):
        if state.over:
            return game.margin(state, side)
        results = [
            minimax(game.play(state, move)[0], side) for move in game.legal_moves(view_of(game, state))
        ]
        return max(results) if state.turn == side else min(results)

    for seed in range(6):
        state = random_round(game, rules, seed)[1][-7]
        view = view_of(game, state)
        truth = {move: minimax(game.play(state, move)[0], state.turn) for move in game.legal_moves(view)}
        assert {each.move: each.value for each in finish(game.bot.analyse(view))} == truth
        for level in LEVELS[1:]:
            assert truth[finish(game.bot.think(view, level, 0)).move] == max(truth.values())
