"""What must hold at every table: each preset, each seating, and random combinations of options."""

import json
from dataclasses import replace
from random import Random

import pytest

from scopa.catalog import GAMES
from scopa.core.errors import IllegalMoveError
from scopa.core.moves import Move
from scopa.match import links, record
from tests.tables import PRESETS, SEATINGS, played_on, played_out, random_rules, seeded, with_hidden_swapped

RANDOM = {
    f"{game.name}-random-{seed}": (game, random_rules(game, Random(seed)))
    for game in GAMES.values()
    for seed in range(3 * len(game.rules.CHOICES))
}
TABLES = PRESETS | SEATINGS | RANDOM


@pytest.fixture(params=TABLES)
def match(request):
    seed = list(TABLES).index(request.param)
    return played_on(seeded(*TABLES[request.param], seed), seed=seed)


def states(played):
    return [played.before(ply) for ply in range(len(played.steps) + 1)]


def test_no_card_is_made_or_lost(match):
    for state in states(match.round):
        places = (*state.hands, *state.captured, state.table, state.stock)
        assert sorted(card for place in places for card in place) == sorted(match.game.deck(match.rules))


def test_a_round_ends_when_every_dealt_card_is_played_and_a_match_ends(match):
    assert match.round.over
    assert len(match.round.steps) == len(match.round.deal.deck) - len(match.round.start.table)
    short = seeded(match.game, replace(match.rules, target=min(match.rules.target, 5)), rounds=40)
    assert played_out(short).winner in range(match.rules.sides)


def test_a_view_does_not_depend_on_hidden_cards(match):
    source = Random(0)
    for state in states(match.round):
        for seat in range(match.rules.seats):
            swapped = with_hidden_swapped(match.game, state, seat, source)
            assert match.game.view(swapped, seat) == match.game.view(state, seat)


def test_exactly_the_listed_moves_are_accepted(match):
    source = Random(0)
    for state in states(match.round)[:-1]:
        view = match.game.view(state, state.turn)
        legal = match.game.legal_moves(view)
        assert len(set(legal)) == len(legal) >= len(view.hand)
        for move in legal:
            match.game.play(state, move)
        guess = Move(
            source.choice(view.hand), tuple(sorted(card for card in view.table if source.random() < 0.4))
        )
        if guess not in legal:
            with pytest.raises(IllegalMoveError):
                match.game.play(state, guess)


def test_records_and_links_come_back_whole(match):
    match = match if match.over else played_on(match.next_round(), 7)
    written = json.dumps(record.write(match))
    for text in (written, links.fragment(match)):
        back = links.read_shared(text, GAMES)
        assert json.dumps(record.write(back)) == written
        assert [played.steps for played in back.rounds] == [played.steps for played in match.rounds]
