import json
from collections import Counter
from itertools import islice
from random import Random

import pytest

from scopa.cli.bot import reply
from scopa.coach.grades import assess
from scopa.core.players import LEVELS
from scopa.games.thinking import analyse, choose
from scopa.games.tressette.player import fast, inputs
from scopa.games.tressette.player.knowledge import know, unpacked
from scopa.games.tressette.rules import Signalled, TressetteRules
from scopa.games.tricks.by_suit import number, playable, suit
from scopa.records.requests import read_request
from scopa.search.position import blank, mask
from scopa.search.slots import HAND, NOTES, PILE, SEATS, TABLE, TURN
from tests.tables import PRESETS, cards, mover, played_on, seeded, staged

TABLES = [PRESETS[name] for name in TressetteRules.PRESETS]
# Seats 0 and 2 are partners.
HANDS = """2d 10d 9d 4d 3c 5c 4s 5s 6s 4b   5d 6d 1c 4c 6c 7s 8s 3s 5b 6b
           3d 7d 2c 7c 8c 9s 2s 7b 8b 9b    1d 8d 9c 10c 10s 1s 10b 1b 2b 3b"""


def after(moves):
    return mover(staged(HANDS, moves, game="tressette", declarations=False))


def request(view, **changes):
    return json.dumps({"game": "tressette"} | view.request() | changes).encode()


def played_by(level, rules, seed):
    match = seeded(rules, seed)
    while not match.round.over:
        match = match.played(choose(mover(match), level, seed).action)
    return match.round


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("seed", range(6))
def test_the_fast_position_keeps_step_with_the_referee_and_with_what_a_seat_knows(rules, seed):
    played = played_by("casual", rules, seed)
    p = blank(rules.seats, 2, played.deal.dealer, 1, [number(card) for card in reversed(played.deal.deck)])
    fast.begin(p)
    p[fast.STRANGERS] = 0
    for ply, step in enumerate(played.steps):
        view = played.before(ply).view(step.seat)
        known = know(view).position
        assert (p[TURN], p[TABLE], p[PILE]) == (
            view.turn,
            mask(view.table, number),
            mask(view.captured[0], number),
        )
        assert playable(p) == mask({action.card for action in view.legal()}, number)
        assert set(map(unpacked, fast.moves(p))) <= set(view.legal())
        assert known[NOTES : NOTES + 4] == p[NOTES : NOTES + 4]
        move = fast.with_signal(p, number(step.action.card))
        assert unpacked(move) == step.action
        fast.play(p, move)
        fast.play(known, move)
        assert inputs.planes(known, step.seat) == inputs.planes(p, step.seat)
        fast.refill(p)
    end = played.view(0)
    assert fast.lead(p, 0) + end.declared[0] - end.declared[1] == end.result().leads[0]


@pytest.mark.parametrize("level", LEVELS[2:])
class TestAPartner:
    def test_answers_a_busso_with_its_best(self, level):
        assert str(choose(after("4d:busso 5d"), level, 0, 300).action) == "3d"
        assert str(choose(after("3c:busso 4c"), level, 0, 300).action) == "2c"

    def test_does_not_throw_its_best_under_an_opponents_card(self, level):
        assert str(choose(after("4s:busso 3s"), level, 0, 300).action) == "9s"

    @pytest.mark.parametrize("lead", ["4d:busso", "4d:striscio", "4d"])
    def test_returns_the_suit(self, level, lead):
        assert str(choose(after(f"{lead} 5d 3d 8d"), level, 0, 300).action.card) == "7d"

    @pytest.mark.parametrize("moves", ["2d 5d", "4b 5b 7b 10b 8d 2d 5d"])
    def test_does_not_overtake_a_winning_card(self, level, moves):
        assert str(choose(after(moves), level, 0, 300).action) == "7d"

    def test_gives_signals(self, level):
        leads = [choose(mover(seeded(TABLES[0], seed)), level, 0, 0).action for seed in range(60)]
        assert len({action.signal for action in leads if isinstance(action, Signalled)}) >= 2


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("plies", [1, 13, 22, 27, 34])
def test_guessed_deals_fit_all_that_was_shown_and_said(rules, plies):
    match = played_on(seeded(rules, plies), plies, plies)
    view = mover(match)
    for world in islice(know(view).worlds(Random(0)), 20):
        assert sum(world[HAND : HAND + world[SEATS]]).bit_count() == sum(view.hand_sizes)
        for seat, size in enumerate(view.hand_sizes):
            hand = world[HAND + seat]
            assert hand.bit_count() == size
            assert not mask(view.known_in(seat), number) & ~hand
            assert seat == view.seat or not hand & mask(view.not_in(seat), number)


def test_guesses_are_even_and_heed_striscio_and_silence_about_declarations():
    view = mover(staged(HANDS, "4s:striscio 7s", game="tressette"))
    worlds = list(islice(know(view).worlds(Random(0)), 600))
    assert all(suit(world[HAND], 2) and not fast.declarable(world[HAND + 1]) for world in worlds)
    holders = Counter(
        seat for world in worlds for seat in range(4) if world[HAND + seat] & mask(cards("5b"), number)
    )
    assert all(160 < holders[seat] < 240 for seat in (0, 1, 3))


@pytest.mark.parametrize("seed", range(8))
def test_open_hands_are_played_exactly(seed):
    def minimax(state, seat):
        if state.public.over:
            return state.public.result().leads[seat]
        turn = state.public.turn
        return (max if turn == seat else min)(
            minimax(state.play(a)[0], seat) for a in state.view(turn).legal()
        )

    state = played_on(seeded(TABLES[1], seed), 32 + seed % 2, seed).round.state
    view = state.view(state.public.turn)
    truth = {action: minimax(state.play(action)[0], view.seat) for action in view.legal()}
    assert {each.action: each.value for each in analyse(view)} == truth
    assert truth[choose(view, "master", 0).action] == max(truth.values())


@pytest.mark.parametrize("plies", [21, 22, 23])
def test_master_is_exact_as_soon_as_the_stock_is_gone(plies):
    view = mover(played_on(seeded(TABLES[1], plies), plies, plies))
    exact, chosen = analyse(view), choose(view, "master", 0).estimates[0]
    assert chosen in exact
    assert chosen.value == exact[0].value


@pytest.mark.parametrize("rules", TABLES)
def test_a_request_gets_the_move_that_the_page_would_and_lists_no_signal(rules):
    played = played_on(seeded(rules, 3), seed=3).round
    for ply, step in enumerate(played.steps):
        view = played.before(ply).view(step.seat)
        assert read_request(request(view)).history == view.history
        if ply % 3 == 0:
            answer = reply(request(view), "master", 1, 150)
            assert answer["move"] == str(choose(view, "master", 1, 150).action)
            assert sorted(each["move"] for each in answer["moves"]) == sorted(map(str, view.playable()))


@pytest.mark.parametrize(
    ("moves", "changes", "reason"),
    [
        ("4d 5d", {"history": ["4d", "5d:busso"]}, "move 2, 5d:busso, is illegal. Only the player"),
        ("4d 5d", {"history": ["4d:liscio", "5d"]}, "not a signal"),
        ("4d 5d", {"history": ["4d", "5dx4d"]}, "no capture"),
        (
            "4d 5d 3d 8d 7d 1d 2d",
            {"history": ["4d:volo", "5d", "3d", "8d", "7d", "1d", "2d"]},
            "volo goes",
        ),
        ("4b 5b 7b 10b 8d", {"history": ["4b:striscio", "5b", "7b", "10b", "8d"]}, "striscio needs"),
        (
            "4d 5d 3d 8d 7d 1d",
            {"history": ["4d", "5d", "3d", "9c", "7d", "1d"]},
            "move 4, 9c, is illegal. Whoever holds a card of the suit led",
        ),
        ("4d 5d", {"history": ["5d", "4d"]}, "does not lead to this position"),
        ("4d 5d", {"shown": {"2": ["3d"]}}, "only have the other seats"),
        ("4d 5d", {"shown": {"1": ["3d"]}}, "3d is in two places"),
        ("4d 5d", {"declared": [3, 0]}, "no declarations"),
        ("4d 5d", {"declared": [0]}, "a number for each side"),
    ],
)
def test_an_impossible_request_gets_one_line(moves, changes, reason):
    assert reason in reply(request(after(moves), **changes), "casual", 0, None)["error"]


def test_a_request_that_no_deal_fits_is_refused():
    lone = after("4b")
    shown = {"2": ["7b", "8b", "9b"], "3": ["10b", "1b", "2b", "3b"]}
    assert (
        "No deal fits"
        in reply(request(lone, history=["4b:striscio"], shown=shown), "casual", 0, None)["error"]
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_request_without_its_history_is_answered(level):
    view = mover(played_on(seeded(TABLES[0]), 26))
    assert reply(request(view, history=[]), level, 0, 100)["move"] in map(str, view.legal())


def test_a_signal_is_graded_as_its_card():
    view = after("")
    assert assess(view, view.rules.parse("4d:busso")) == assess(view, view.rules.parse("4d"))
