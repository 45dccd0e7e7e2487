"""Briscola, as the rest of the program sees it."""

from scopa.core.game import Game
from scopa.games.briscola import referee
from scopa.games.briscola.moves import check
from scopa.games.briscola.options import PRESETS, BriscolaRules
from scopa.games.briscola.view import BriscolaView

GAME = Game(
    name="briscola",
    rules=BriscolaRules,
    presets=PRESETS,
    family=lambda _rules: "briscola",
    deck=BriscolaRules.deck,
    misdeal=lambda _rules, _deck: False,
    deal=referee.deal,
    view=referee.view,
    legal_moves=BriscolaView.legal_moves,
    check=lambda _view, move: check(move),
    play=referee.play,
    points=referee.points,
    margin=referee.margin,
    totals=referee.totals,
    winner=referee.winner,
)
