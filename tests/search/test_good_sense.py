"""Moves that anyone at the table would expect, and the rules that change them."""

from dataclasses import replace

import pytest

from scopa.core.cards import parse_card
from scopa.games.briscola.rules import BriscolaRules
from scopa.games.cirulla.rules import CirullaRules
from scopa.games.fishing.player import stakes
from scopa.games.fishing.player.fast import COINS
from scopa.games.fishing.player.knowledge import know
from scopa.games.scopa.rules import ScopaRules
from scopa.games.thinking import choose
from scopa.search.slots import PILE
from tests.search.tables import made_up
from tests.tables import cards

SOUND = ["casual", "strong", "master"]


def choice(view, level, seed=0, effort=300):
    return str(choose(view, level, seed, effort).action)


def early(hand, table, **options):
    return made_up(ScopaRules(**options), [hand, "9b 9s 8b"], table, stock=24)


@pytest.mark.parametrize("level", ["beginner", *SOUND])
def test_nobody_misses_the_settebello_or_a_sweep(level):
    for seed in range(3):
        assert choice(early("7b 10c 5s", "7d 10s 6c 8s"), level, seed) == "7bx7d"
        assert choice(early("10c 4s 2b", "4c 6s"), level, seed) == "10cx4c+6s"


@pytest.mark.parametrize("level", SOUND)
def test_no_sweep_is_left_for_the_next_player(level):
    assert choice(early("9c 1s 2b", "5c"), level) == "9c"


@pytest.mark.parametrize("level", SOUND)
def test_the_re_bello_and_the_napola_are_worth_taking_only_where_they_score(level):
    for prize, option in (("10d", "re_bello"), ("2d", "napola")):
        position = (f"7s {prize[:-1]}c 8c", f"7c {prize} 9c 4s" if option == "re_bello" else "7c 2d 9c 10s")
        assert choice(early(*position, **{option: True}), level) == f"{prize[:-1]}cx{prize}"
        if level == "casual":
            assert choice(early(*position), level) == "7sx7c"


@pytest.mark.parametrize("level", ["beginner", *SOUND])
def test_in_losing_mode_the_settebello_and_sweeps_are_left_alone(level):
    assert choice(early("7b 3c 2s", "7d 10s 8s", losing=True), level) != "7bx7d"
    assert choice(early("10c 3s 2b", "4c 6s", losing=True), level) != "10cx4c+6s"


@pytest.mark.parametrize("level", SOUND)
def test_briscola_points_go_on_a_partners_trick_and_not_on_an_opponents(level):
    def last_to_play(trick):
        hands = ["1c 4s 5b", "6c 6s", "7c 7s", "7b 6b"]
        return made_up(BriscolaRules(seats=4), hands, trick, stock=24, trump=parse_card("2d"))

    assert choice(last_to_play("2s 9d 4b"), level) == "1c"
    assert choice(last_to_play("2s 4b 9d"), level) != "1c"


@pytest.mark.parametrize("level", SOUND)
def test_briscola_trumps_an_ace(level):
    view = made_up(BriscolaRules(), ["4d 5c 6s", "7c 7s"], "1b", stock=30, trump=parse_card("2d"))
    assert choice(view, level) == "4d"


def test_a_beginner_varies():
    view = early("4c 5s 6b", "10c 9c 8s")
    assert len({choice(view, "beginner", seed) for seed in range(12)}) > 1


def test_all_ten_coins_of_cirulla_count_for_more_than_their_points():
    view = made_up(CirullaRules(), ["8d", "2c"], "9d 10d")
    coins = cards("1d 2d 3d 4d 5d 6d 7d")
    for owner, sign in enumerate((1, -1)):
        near = replace(view, captured=(coins, ())[::sign])
        end = know(near).position
        assert stakes.to_win(near).final(end) == stakes.to_score(near).final(end)
        end[PILE + owner] |= COINS
        assert sign * (stakes.to_win(near).final(end) - stakes.to_score(near).final(end)) > 20
