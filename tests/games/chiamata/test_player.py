"""Chiamata's players: the fast position, good sense, even effort, reasons, and bot requests."""

import json
import re
from itertools import islice
from random import Random

import pytest

from scopa.cli.bot import reply
from scopa.coach.grades import explain
from scopa.coach.sentences import why
from scopa.core.cards import DECK, without
from scopa.core.players import LEVELS
from scopa.games.chiamata.player import bidding, fast, inputs
from scopa.games.chiamata.player.knowledge import know, number
from scopa.games.chiamata.rules import ChiamataRules
from scopa.games.thinking import analyse, choose
from scopa.games.tricks.trumps import card_points
from scopa.records.requests import read_request
from scopa.search.slots import HAND, TURN
from scopa.search.with_net.judge import Judge
from tests.tables import cards, mover, played_on, seeded, staged

RULES = ChiamataRules()
CALLED = "bid:1 pass pass pass pass trump:d"
HANDS = (
    "3d 10d 9d 7d 6d 2c 4c 5c",
    "2d 6c 7c 8c 2s 4s 5s 6s",
    "4d 9c 10c 7s 8s 2b 4b 5b",
    "5d 1c 3c 9s 10s 6b 7b 8b",
    "1d 8d 1s 3s 9b 10b 1b 3b",
)
"""Seat 0 calls the ace of coins, which seat 4 holds."""


def view_after(moves, hands=HANDS):
    return mover(staged(" ".join(hands), moves, "chiamata"))


def views(seed):
    played = played_on(seeded(RULES, seed), seed=seed).round
    return [played.before(ply).view(step.seat) for ply, step in enumerate(played.steps)]


@pytest.mark.parametrize("seed", range(8))
def test_the_fast_position_keeps_step_with_the_referee(seed):
    for view in views(seed):
        known = know(view)
        p = known.position
        assert (p[TURN], bidding.need_of(p[fast.BID])) == (view.turn, view.need)
        assert p[fast.POINTS : fast.POINTS + 5] == list(map(card_points, view.captured))
        assert all(fast.ally_chance(p, view.seat, seat) == 1 for seat in view.partners)
    fast.play(p, number(view, view.hand[0]))
    stakes = tuple(sum(inputs.outcome(p, seat)[:2]) * inputs.stake(p, seat) for seat in range(5))
    assert stakes == view.with_action(view.legal()[0])[0].result().points


@pytest.mark.parametrize("seed", range(8))
def test_guessed_deals_fit_the_view(seed):
    for view in filter(lambda view: view.called, views(seed)):
        known = know(view)
        for world in islice(known.worlds(Random(0)), 3):
            hands = world[HAND : HAND + 5]
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert sum(hands) == world[fast.UNPLAYED]
            assert hands[view.seat] == known.position[HAND + view.seat]


@pytest.mark.parametrize("level", LEVELS[2:])
def test_bids_are_in_line_with_the_hand(level):
    def said(hand, moves):
        rest = " ".join(map(str, without(DECK, cards(hand))))
        return str(choose(view_after(moves, (hand, rest)), level, 0).action)

    long, flat = "1c 3c 10c 9c 7c 2d 1s 4b", "2d 4d 5c 6c 7s 8s 2b 9b"
    assert said(long, "").startswith("bid:")
    assert said(long, "bid:1 pass pass bid:3 pass").startswith("bid:")
    assert said(long, "bid:1 bid:2 bid:2:110 pass pass") == "pass"
    assert said(long, "bid:8 pass pass pass pass") == "trump:c"
    assert said(flat, "") == said(flat, "bid:1 bid:9 pass pass pass") == "pass"


@pytest.mark.parametrize("level", LEVELS[2:])
def test_the_secret_partner_loads_the_callers_trick_and_a_defender_does_not(level):
    def points_given(called):
        view = view_after(f"bid:{called} pass pass pass pass trump:d 10d 6c 2b 6b", hands)
        return card_points([choose(view, level, 0, 300).action.card])

    hands = (*HANDS[:3], "1d 5d 1c 3c 9s 10s 6b 8b", "8d 1s 3s 9b 10b 1b 3b 7b")
    assert points_given(8) >= 10
    assert points_given(1) == 0


def test_feeding_the_caller_makes_a_seat_the_likely_partner():
    p = know(view_after(f"{CALLED} 3d 6c 2b 6b 1s")).position
    chances = [fast.partner_chance(p, 0, seat) for seat in range(5)]
    assert sum(chances) == pytest.approx(1)
    assert chances[4] > 0.5


@pytest.mark.parametrize("level", ["strong", "master"])
@pytest.mark.parametrize(
    "cards_played", ["3d", "3d 2s 2b 6b 9b 10d 4s 4b 7b 10b 9d 5s 5b 8b 1b 7d 6s 7s 9s 3b 6d"]
)
def test_a_partner_and_a_defender_judge_as_many_positions(level, cards_played, monkeypatch):
    judged, outputs = [], Judge.outputs
    monkeypatch.setattr(Judge, "outputs", lambda *arguments: judged.append(1) or outputs(*arguments))

    def work(called):
        judged.clear()
        view = view_after(f"bid:{called} pass pass pass pass trump:d {cards_played}")
        return choose(view, level, 0, 1000).effort, len(judged), view.partners

    (effort, positions, partners), defender = work(2), work(1)
    assert partners == (0,)
    assert (effort, defender[2]) == (defender[0], ())
    assert positions == pytest.approx(defender[1], rel=0.2)


def test_every_action_is_valued_and_explained():
    for view in (*views(1)[::5], view_after("bid:2 bid:2:120"), view_after("bid:2"), views(2)[-1]):
        estimates = analyse(view)
        assert sorted(map(str, view.legal())) == sorted(str(each.action) for each in estimates)
        assert all(abs(each.value) <= 8.5 for each in estimates)
        assert all(
            re.fullmatch(r"[^{}]+\.", why(view, explain(view, estimates, each.action))) for each in estimates
        )
    assert estimates[0].value == view.with_action(view.legal()[0])[0].result().leads[view.seat]


def request(view, **changes):
    return json.dumps({"game": "chiamata"} | view.request() | changes).encode()


def test_a_request_gives_back_its_view():
    for view in views(3):
        assert read_request(request(view)) == view
    assert read_request(request(view, totals=[-2, -1, 1, 1, 1])).score.totals == (-2, -1, 1, 1, 1)


@pytest.mark.parametrize(
    ("moves", "changes", "error"),
    [
        (
            "bid:9 pass",
            {"history": ["bid:9", "bid:3"]},
            "history, move 2 (bid:3): A bid must name a rank lower",
        ),
        ("bid:9 pass", {"history": ["bid:9", "bid:2:70"]}, "only after the two"),
        ("bid:9 pass", {"history": ["bid:9"]}, "the turn of seat 1, not 2"),
        ("", {"history": ["pass"] * 5}, "the round is over"),
        ("", {"history": ["pass"] * 6}, "move 6 (pass): The round is over"),
        ("", {"history": ["bid:11"]}, "is not a move"),
        ("", {"totals": [0, 0]}, "a number for each side"),
        ("", {"caller": 0}, "“caller” does not follow"),
        (CALLED, {"called": "1c"}, "“called” does not follow"),
        (CALLED, {"need": 70}, "“need” does not follow"),
        (f"{CALLED} 3d", {"table": ["1b"]}, "“table” does not follow"),
        (f"{CALLED} 3d 6c", {"history": f"{CALLED} 3d 3d".split()}, "played already"),
    ],
)
def test_an_impossible_request_gets_one_clear_line(moves, changes, error):
    assert error in reply(request(view_after(moves), **changes), "casual", 0, None)["error"]
