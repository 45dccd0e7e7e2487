"""The players of Escoba and Cirulla: what they know, what they make of it, and the requests they read."""

import json
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from scopa.core.cards import DECK, without
from scopa.core.contract import Score
from scopa.core.errors import ScopaError
from scopa.core.players import LEVELS
from scopa.games import thinking
from scopa.games.fishing.player import fast, fifteens
from scopa.games.fishing.player.knowledge import know
from scopa.games.fishing.player.matta import knock_value
from scopa.games.fishing.rules.knocks import knock
from scopa.games.scopa.player import net_name
from scopa.records.requests import read_request
from scopa.search import slots as at
from scopa.search.position import blank, mask, packed
from tests.tables import PRESETS, SEATINGS, cards, mover, played_on, seeded, staged

TABLES = [PRESETS["escoba"], *(rules for rules in SEATINGS.values() if rules.GAME == "cirulla")]
WILD_OPENINGS = ["7c 2s 2b  2d 9c 10b", "9c 10b 6s  7c 3s 5b", "7c 1s 1b  4d 4c 4s"]


def cirulla(front, moves=""):
    return staged(front, moves, game="cirulla")


def rounds():
    for seed in range(24):
        yield played_on(seeded(TABLES[seed % len(TABLES)], seed), seed=seed).round
        yield played_on(cirulla(f"{WILD_OPENINGS[seed % 3]} 1d 9s 8s 10c"), seed=seed).round


def in_lockstep(played):
    rules, deal = played.start.public.rules, played.deal
    p = blank(rules.seats, rules.sides, deal.dealer, fast.flags(rules), [card.id for card in deal.deck[::-1]])
    fast.begin(p)
    for ply, step in enumerate(played.steps):
        yield played.before(ply).view(step.seat), p.copy()
        fast.play(p, packed(step.action))
        fast.refill(p)
    knocks = getattr(played.state.public, "declared", (0, 0))
    assert tuple(fast.points(p, side) + points for side, points in enumerate(knocks)) == played.result.points


def test_the_fast_position_has_the_rules_moves_and_shows_the_net_only_what_a_view_does():
    for played in rounds():
        for view, truth in in_lockstep(played):
            assert sorted(fast.moves(truth)) == sorted(map(packed, view.legal()))
            knowledge, seen = know(view), set()
            for p in (truth, next(knowledge.worlds(Random(1))), knowledge.position.copy()):
                fast.play(p, packed(view.legal()[0]))
                seen.add(fifteens.planes(p, view.seat))
            assert len(seen) == 1 or (view.stock == 0 and view.rules.seats == 2)


def test_the_fast_knock_is_the_rules_knock():
    source = Random(0)
    for _ in range(2000):
        hand = source.sample(DECK[:16] + DECK[24:28], 3)
        assert bool(knock_value(mask(hand))) == bool(knock(hand).points)


def test_no_guessed_hand_would_have_had_to_knock():
    view = mover(cirulla("2s 3b 9c  10d 10c 9s  8s 8b 10s 9b", "2s 10dx10s 3b"))
    guessed = {world[at.HAND] for world in islice(know(view).worlds(Random(0)), 300)}
    assert guessed == {1 << card.id for card in view.unseen if card.value > 4 and str(card) != "7c"}


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_table_is_not_left_to_a_hand_that_is_seen_to_sweep_it(level):
    view = mover(cirulla("3s 3c 3b  5s 8b 6c  10s 4d 9b 9s", "3s"))
    view = replace(view, table=cards("4c 5c"), hand=cards("5s 8b 10c"), shown=((0, cards("4s 4b")),))
    view = replace(view, captured=(cards("10s 3s"), cards("9b")), history=())
    assert str(thinking.choose(view, level, 0).action) != "5sx5c"


@pytest.mark.parametrize("level", LEVELS[1:])
def test_the_grande_is_completed(level):
    view = mover(cirulla("5s 6c 9b  2c 4s 8b  10d 5c 9s 8s"))
    view = replace(view, captured=(cards("8d 9d 1c"), cards("1b 2s 3s")), stock=24)
    assert str(thinking.choose(view, level, 0).action) == "5sx10d"


def test_the_last_cards_are_valued_exactly_with_every_knock():
    knocked = 0
    for seed in range(25):
        match = played_on(seeded(PRESETS["cirulla"], seed), 30, seed)
        expected, seat = thinking.analyse(mover(match))[0].value, match.round.turn
        while not match.round.over:
            match = match.played(thinking.analyse(mover(match))[0].action)
        knocked += bool(match.round.before(31).public.knocked)
        assert match.round.result.leads[seat] == expected
    assert knocked


def test_the_tenth_coin_is_worth_the_match():
    view = mover(cirulla("5s 6c 9b  2c 4s 8b  10d 5c 9s 8s"))
    table, hand, last = cards("4d 5c 9s"), cards("1c 4s"), cards("1b 10s")
    ours = without([card for card in DECK if card.suit == 0], table)
    piles = (ours, without(DECK, ours + table + hand + last))
    view = replace(view, table=table, hand=hand, captured=piles, hand_sizes=(2, 2), stock=0)
    estimates = thinking.choose(replace(view, score=Score((0, 20))), "master", 0).estimates
    assert estimates[0].value > 14 and cards("4d")[0] in estimates[0].action.taken


def test_escobas_net_plays_only_its_own_table():
    escoba = PRESETS["escoba"]
    others = (replace(escoba, seats=4), replace(escoba, napola=True), PRESETS["quindici"])
    assert [net_name(rules) for rules in (escoba, *others)] == ["escoba", "crowd", "house", "house"]


def line(view, **changes):
    return json.dumps({"game": view.rules.GAME, **view.request(), **changes}).encode()


def test_a_request_reads_back_as_its_view_and_is_answered_without_its_history():
    for played in islice(rounds(), 16):
        for view, _ in in_lockstep(played):
            assert read_request(line(view)) == view
            assert thinking.choose(read_request(line(view, history=[])), "casual", 0).action in view.legal()


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"shown": {"1": ["2s"]}}, "only the other seats: 0"),
        ({"shown": {"0": ["2s"]}}, "shown whole, and seat 0 holds 2"),
        ({"shown": {"0": ["7c", "2d"]}}, "2d is in two places"),
        ({"shown": {"0": ["7c", "9d"]}}, "Seat 0 cannot have knocked with 2b 7c 9d"),
        ({"matta": 1}, "With 2s 2b 7c, “matta” must be 2"),
        ({"shown": {}}, "“matta” must be 7 unless"),
        ({"matta": 11}, "matta"),
        ({"declared": [10]}, "“declared” must have a number for each side"),
    ],
)
def test_an_impossible_request_is_refused_by_name(changes, why):
    with pytest.raises(ScopaError, match=why):
        read_request(line(mover(cirulla("7c 2s 2b  2d 9c 10b  10s 9s 8s 10c", "2b")), **changes))
