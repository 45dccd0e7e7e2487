"""Scopa and Scopone, as the rest of the program sees them."""

from scopa.core.cards import DECK
from scopa.core.game import Game
from scopa.games.scopa import referee
from scopa.games.scopa.moves import check
from scopa.games.scopa.options import PRESETS, ScopaRules
from scopa.games.scopa.view import ScopaView

GAME = Game(
    name="scopa",
    rules=ScopaRules,
    presets=PRESETS,
    family=lambda rules: "scopone" if rules.scopone else "scopa",
    deck=lambda _rules: DECK,
    misdeal=referee.misdeal,
    deal=referee.deal,
    view=referee.view,
    legal_moves=ScopaView.legal_moves,
    check=lambda view, move: check(view.rules, move, view.table),
    play=referee.play,
    points=referee.points,
    margin=referee.margin,
    totals=referee.totals,
    winner=referee.winner,
)
