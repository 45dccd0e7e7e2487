"""Chiamata's player, in the auction and in the tricks. Values are in match points."""

from collections.abc import Iterator
from random import Random

from scopa.core.cards import Card
from scopa.core.contract import State, View
from scopa.games.chiamata.auction import BIDS, Bid, Trump
from scopa.games.chiamata.player import bidding, customs, fast, inputs, rule_of_thumb
from scopa.games.chiamata.player.knowledge import know, number
from scopa.games.chiamata.rules import ChiamataView
from scopa.search.levels import Computer
from scopa.search.plan import Objective, Plan
from scopa.search.slots import HAND, LEFT
from scopa.search.with_net.player import NetPlayer


class ChiamataPlayer(NetPlayer):
    engine, inputs, thumb, net = fast, inputs, rule_of_thumb, "chiamata/chiamata"

    def __init__(self, view: ChiamataView) -> None:
        self._view = view
        self.knowledge, self.actions, self._in_auction = know(view), {}, not view.called
        p, seat = self.p, view.seat
        for action in view.legal():
            if action.card:
                moves = [number(view, action.card)]
            elif isinstance(action, Trump):
                moves = [bidding.move_of(p[fast.BID], action.suit)]
            elif isinstance(action, Bid):
                moves = [bidding.move_of(BIDS.index(action), suit) for suit in range(4)]
            else:
                moves = [bidding.PASS]
            self.actions |= dict.fromkeys(moves, action)
        self._weighed = fast.moves(p)
        stake = fast.share(p, seat) if view.called else inputs.AUCTION_STAKE
        self.to_win = Objective(
            lambda end: stake * sum(inputs.outcome(end, seat)),
            lambda won, margin: stake * (won + margin),
            stake,
        )
        self.to_score = Objective(
            lambda end: stake * sum(inputs.outcome(end, seat)[:-1]), lambda won, _margin: stake * won, stake
        )
        if self._in_auction or len(self.actions) == 1:
            self.plan = Plan(effort=0, coach=0, doubt=0.04)
        else:
            horizon = 0 if len(self.actions) <= 4 else p[LEFT] - 2
            self.plan = Plan(
                3800, 1200, doubt=0.1, horizon=horizon, moves_read=1, slack=0.08, width=4, steady=True
            )

    def number(self, card: Card) -> int:
        return number(self._view, card)

    def guesses(self, view: View, random: Random) -> Iterator[tuple[float, State]]:
        """Before the suit is named, every deal is as likely."""
        return Computer.guesses(self, view, random) if self._in_auction else super().guesses(view, random)

    def bonus(self, move: int) -> float:
        """The net has seldom met a hopeless bid, so it is not trusted to know how bad one is."""
        if not self._in_auction or move in self._weighed:
            return 0.0
        return max(
            -0.5, min(0.0, 0.015 * (bidding.spare(self.p[HAND + self._view.seat], move) - bidding.HOPELESS))
        )

    def sound(self) -> list[int]:
        return self._weighed if self._in_auction else customs.sound(self.p)

    def is_customary(self, move: int) -> bool:
        return self._in_auction or not customs.wastes_points(self.p, move)
