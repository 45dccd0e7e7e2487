"""Seeded and staged matches for tests."""

from dataclasses import replace
from random import Random

from scopa.catalog import GAMES
from scopa.core.cards import parse_card, without
from scopa.core.errors import RulesError
from scopa.core.moves import parse_move
from scopa.match.match import Match, usual_players
from scopa.match.shuffle import Deal, shuffled

PRESETS = {name: (game, rules) for game in GAMES.values() for name, rules in game.presets.items()}
SEATINGS = {
    f"{game.name}-{seats}-{sides}": (game, game.rules.read({"seats": seats, "sides": sides}))
    for game in GAMES.values()
    for seats, sides in game.rules.SEATINGS
}


def cards(text):
    return tuple(map(parse_card, text.split()))


def random_rules(game, source):
    while True:
        seats, sides = source.choice(game.rules.SEATINGS)
        options = {name: source.choice(values) for name, values in game.rules.CHOICES.items()}
        try:
            return game.rules.read({"seats": seats, "sides": sides, **options})
        except RulesError:
            pass


def seeded(game, rules, seed=0, players=None, rounds=1):
    """A match whose first `rounds` deals all follow from the seed."""
    source = Random(seed)
    dealer = rules.after(seed, -1)
    deals = [shuffled(game, rules, rules.after(dealer, number), source) for number in range(rounds)]
    match = Match.begin(game, rules, players or usual_players(rules.seats), deals[0])
    return replace(match, seed=seed, id=f"seeded-{seed}", upcoming=tuple(deals[1:]))


def staged(front, moves="", game="scopa", players=None, dealer=None, **options):
    """A match whose deck begins with `front`, led by seat 0, after `moves`."""
    game = GAMES[game]
    rules = game.rules.read(options)
    deck = cards(front) + without(game.deck(rules), cards(front))
    deal = Deal(rules.seats - 1 if dealer is None else dealer, deck, "5a17")
    match = replace(Match.begin(game, rules, players or usual_players(rules.seats), deal), seed=1)
    for move in moves.split():
        match = match.played(parse_move(move))
    return match


def played_on(match, plies=1000, seed=0):
    """After that many random moves, or at the round's end."""
    source = Random(seed)
    for _ in range(plies):
        if match.round.over:
            break
        match = match.played(source.choice(match.game.legal_moves(match.round.view(match.round.state.turn))))
    return match


def played_out(match, seed=0):
    match = played_on(match, seed=seed)
    while not match.over:
        match = played_on(match.next_round(), seed=seed + len(match.rounds))
    return match


def crowded():
    """Scopone with thirteen cards on the table and the person to move, by capture at fifteen."""
    hands = "8d 9d 10d 2d 1d 3d 5d 7d 4d 6d  8c 9c 10c 1c 2c 3c 4c 5c 6c 7c  8s 9s 10s 1s 2s 3s 4s 5s 6s 7s"
    laid = "8b 8d 8c 8s 9b 9d 9c 9s 10b 10d 10c 10s 2b"
    return staged(
        f"8b 9b 10b 1b 2b 3b 4b 5b 6b 7b {hands}", laid, dealer=2, seats=4, hand=10, capture="fifteen"
    )


def with_hidden_swapped(game, state, seat, source):
    """The same state, with the cards that `seat` has not seen shuffled among their places."""
    hidden = list(game.view(state, seat).unseen)
    swap = dict(zip(hidden, source.sample(hidden, len(hidden)), strict=True))

    def swapped(place):
        return tuple(swap.get(card, card) for card in place)

    return replace(state, hands=tuple(map(swapped, state.hands)), stock=swapped(state.stock))
