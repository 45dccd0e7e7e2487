"""Positions and played rounds for the coach's tests."""

from dataclasses import replace
from random import Random

from scopa.catalog import GAMES
from scopa.core.cards import DECK, parse_card, without
from scopa.games.briscola.options import BriscolaRules
from scopa.games.briscola.view import BriscolaView
from scopa.games.scopa.options import ScopaRules
from scopa.games.scopa.view import ScopaView
from scopa.match.match import Match, usual_players
from scopa.match.shuffle import shuffled

TABLES = {name: (game, rules) for game in GAMES.values() for name, rules in game.presets.items()}


def cards(text):
    return tuple(map(parse_card, text.split()))


def scopa_view(hand, table, *, mine="", theirs="", unseen=None, held=3, **options):
    """Seat 0 to move. With `unseen`, the opponent has taken every card that is not named."""
    hand, table, mine, theirs = map(cards, (hand, table, mine, theirs))
    if unseen is not None:
        theirs = without(DECK, hand + table + mine + cards(unseen))
    return ScopaView(
        rules=ScopaRules(**options),
        seat=0,
        dealer=1,
        turn=0,
        hand=hand,
        table=table,
        captured=(mine, theirs),
        totals=(0, 0),
        hand_sizes=(len(hand), held),
        stock=len(DECK) - len(hand + table + mine + theirs) - held,
        history=(),
        opening=table,
        sweeps=(0, 0),
        last_capturer=None,
    )


def briscola_view(hand, trick="", *, mine="", stock=20, seats=2):
    """Seat 0 to move, with the 4 of coins turned up."""
    return BriscolaView(
        rules=BriscolaRules(seats=seats),
        seat=0,
        dealer=1,
        turn=0,
        hand=cards(hand),
        table=cards(trick),
        captured=(cards(mine), ()),
        totals=(0, 0),
        hand_sizes=(3,) * seats,
        stock=stock,
        history=(),
        trump=parse_card("4d"),
    )


def played_on(match, source, plies=None):
    """Random moves, to the end of the round or until it has that many."""
    while not match.round.over and len(match.round.steps) != plies:
        match = match.played(source.choice(match.game.legal_moves(match.round.view(match.round.state.turn))))
    return match


def random_round(preset, seed, plies=None, **options):
    game, rules = TABLES[preset]
    rules, source = replace(rules, **options), Random(seed)
    deal = shuffled(game, rules, seed % rules.seats, source)
    match = replace(Match.begin(game, rules, usual_players(rules.seats), deal), id=f"match{seed}", seed=seed)
    return played_on(match, source, plies)


def random_match(preset, seed, **options):
    match, source = random_round(preset, seed, **options), Random(seed)
    while not match.over:
        deal = shuffled(match.game, match.rules, match.rules.after(match.round.deal.dealer), source)
        match = played_on(replace(match, upcoming=(deal,)).next_round(), source)
    return match
