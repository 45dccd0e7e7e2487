"""A game with only its rules written is played at every level, and reviewed."""

from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from scopa.coach.grades import BLAMED, advise, assess
from scopa.coach.review import Review
from scopa.core.cards import without
from scopa.core.match import Match
from scopa.core.players import LEVELS, usual_players
from scopa.core.shuffle import Deal
from scopa.games.catalog import game_of
from scopa.games.thinking import analyse, choose
from scopa.search.dealing import guess
from tests.search.little_call import CallView, LittleCall
from tests.tables import SEATINGS, cards, mover, played_on, seeded

RULES = LittleCall()


def played_by(levels, match, plies=99):
    while not match.round.over and len(match.round.steps) < plies:
        view = mover(match)
        match = match.played(choose(view, levels[view.seat], match.seed + len(view.history), 400).action)
    return match


def after(deck, actions):
    match = Match.begin(RULES, usual_players(4), Deal(3, cards(deck)))
    for action in actions.split(", "):
        match = match.played(RULES.parse(action))
    return match


def test_the_four_levels_play_a_round_together():
    played = played_by(LEVELS[1:], seeded(RULES, 1)).round
    assert Counter(type(step.action).__name__ for step in played.steps) == {"Bid": 4, "Call": 1, "Play": 16}


def test_casual_beats_gentle():
    """Each contract is played twice, with the levels changing sides, which takes the luck of the deal out."""
    gains = []
    for seed in range(16):
        match = played_by(["beginner"] * 4, seeded(RULES, seed), plies=5)
        public, hands = match.round.state.public, match.round.state.hands
        pair = [seat == public.caller or public.called in hand for seat, hand in enumerate(hands)]
        leads = []
        for ours, theirs in (("casual", "gentle"), ("gentle", "casual")):
            levels = [ours if inside else theirs for inside in pair]
            leads.append(played_by(levels, match).round.result.leads[public.caller])
        gains.append(leads[0] - leads[1])
    assert fmean(gains) > 2 * stdev(gains) / len(gains) ** 0.5


@pytest.mark.parametrize(("hand", "bids"), [("4d 4c 4s 4b", (4,)), ("1d 1c 1s 1b", (0, 2))])
def test_master_bids_what_its_hand_is_worth(hand, bids):
    view = mover(
        Match.begin(RULES, usual_players(4), Deal(3, cards(hand) + without(RULES.deck(), cards(hand))))
    )
    assert choose(view, "master", 0).action.tricks in bids


# Seat 0 has called the 4 of coins, and needs every trick. Seat 1 holds that card, and seat 2 the 3 of coins.
DECK = "4c 4s 4b 2d  4d 1d 1c 1s  3d 2c 2s 1b  3c 3s 3b 2b"
OPENING = "bid 4, bid 0, bid 0, bid 0, call 4d, 4c, 1c, 2c, 3c, 4s, 1s, 2s, 3s"


@pytest.mark.parametrize("level", LEVELS[2:])
def test_the_secret_partner_plays_for_the_caller(level):
    view = mover(after(DECK, f"{OPENING}, 4b"))
    assert view.partners == (0,)
    assert str(choose(view, level, 0).action) == "1d"


def test_a_round_is_reviewed_and_a_thrown_contract_is_a_blunder():
    match = after(DECK, f"{OPENING}, 4b, 4d, 1b, 2b, 2d, 1d, 3d, 3b")
    review = Review.of(match, 0, seat=1)
    for ply in review.pending:
        review = review.including(ply, assess(review.view(ply), review.entries[ply].action))
    assert review.lead == -4
    assert (review.own[14].grade, str(review.own[14].best)) == ("blunder", "1d")
    assert [ply for ply, verdict in review.own.items() if verdict.grade in BLAMED] == review.faults == [14]
    assert review.split().own == -review.loss < -1.5


def test_the_analysis_has_errors_where_luck_remains():
    best, *others = analyse(mover(seeded(RULES, 2)))
    assert best.error == 0
    assert all(0 < each.error < 4 and each.value <= best.value for each in others)


def test_the_coach_invents_no_reasons():
    match = played_on(seeded(RULES), 9)
    view = mover(match)
    assert not advise(view).differences
    assert game_of(RULES).prized(played_on(match).round.log(0)) == {}


@pytest.mark.parametrize("rules", [RULES, SEATINGS["briscola-4-2"], SEATINGS["scopa-3-3"]], ids=str)
def test_a_guessed_deal_fits_all_that_the_seat_knows(rules):
    random = Random(0)
    for seed in range(4):
        for step in played_on(seeded(rules, seed), seed=seed).round.steps:
            view = step.after.view(step.seat)
            world = guess(view, random)
            assert world.view(view.seat) == view
            assert sorted(sum(world.hands, world.stock)) == sorted(sum(step.after.hands, step.after.stock))
            for seat, hand in enumerate(world.hands):
                assert set(view.known_in(seat)) <= set(hand) - set(view.not_in(seat))


def test_a_card_barred_from_one_hand_is_as_likely_in_either_other(monkeypatch):
    view, random = replace(mover(seeded(RULES)), seat=0), Random(0)
    card = view.unseen[0]
    monkeypatch.setattr(CallView, "not_in", lambda _, seat: (card,) if seat == 1 else ())
    worlds = [guess(view, random) for _ in range(1000)]
    held = [sum(card in world.hands[seat] for world in worlds) for seat in range(4)]
    assert held[:2] == [0, 0]
    assert held[2] == pytest.approx(500, abs=50)
