"""The search's positions agree with the readable rules, and hold no more than a view does."""

from random import Random

import pytest

from scopa.games.catalog import game_named
from scopa.search import slots as at
from scopa.search.position import blank, held, mask, packed
from tests.search.tables import FAST, TABLES, player_at, random_round, view_of
from tests.tables import random_rules


def in_lockstep(rules, seed):
    """Each state of a random round, beside the fast position that the same moves gave."""
    fast, (deal, states) = FAST[rules.GAME], random_round(rules, seed)
    p = blank(rules.seats, rules.sides, deal.dealer, fast.flags(rules), [card.id for card in deal.deck[::-1]])
    fast.begin(p)
    for state, move in zip(states, states[-1].public.history, strict=False):
        yield state, p.copy()
        fast.play(p, packed(move))
        fast.refill(p)
    yield states[-1], p


def check_round(rules, seed):
    fast = FAST[rules.GAME]
    for state, p in in_lockstep(rules, seed):
        assert p[at.HAND : at.HAND + rules.seats] == [mask(hand) for hand in state.hands]
        assert p[at.PILE : at.PILE + rules.sides] == [mask(pile) for pile in state.public.captured]
        assert (p[at.TABLE], p[at.TURN], p[at.STOCK]) == (
            mask(state.public.table),
            state.public.turn,
            len(state.stock),
        )
        assert [held(p, seat) for seat in range(rules.seats)] == [len(hand) for hand in state.hands]
        assert sorted(fast.moves(p)) == sorted(map(packed, view_of(state).legal()))
    assert p[at.LEFT] == 0
    assert tuple(fast.points(p, side) for side in range(rules.sides)) == state.public.result().points
    assert all(fast.lead(p, side) == state.public.result().leads[side] for side in range(rules.sides))


@pytest.mark.parametrize("table", TABLES)
def test_lockstep_at_every_preset_and_seating(table):
    for seed in range(5):
        check_round(TABLES[table], seed)


@pytest.mark.parametrize("name", FAST)
def test_lockstep_under_random_options(name):
    random = Random(1)
    for seed in range(8 * len(game_named(name).CHOICES)):
        check_round(random_rules(game_named(name), random), seed)


@pytest.mark.parametrize("table", TABLES)
def test_a_guessed_deal_shows_the_net_just_what_the_true_one_does(table):
    """So training, which plays on true deals, sees no hidden card, and sees what the player will."""
    rules = TABLES[table]
    fast = FAST[rules.GAME]
    for state, truth in list(in_lockstep(rules, 7))[:-1]:
        knowledge, inputs = player_at(state).knowledge, player_at(state).inputs
        guess = next(knowledge.worlds(Random(1)))
        hands = guess[at.HAND : at.HAND + rules.seats]
        stock = sum(1 << card for card in guess[at.ORDER :])
        assert [hand.bit_count() for hand in hands] == [len(hand) for hand in state.hands]
        assert sum(hands) + stock == sum(map(mask, state.hands)) + mask(state.stock)
        for move in fast.moves(truth):
            seen = []
            for p in (truth.copy(), guess.copy(), knowledge.position.copy()):
                fast.play(p, move)
                seen.append(inputs.planes(p, state.public.turn))
            assert seen[0] == seen[1] == seen[2]
            assert all(0 <= plane < 1 << 63 for plane in seen[0])
