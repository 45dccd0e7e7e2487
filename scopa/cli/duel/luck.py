"""How good a dealing of cards was, by the net: a control variate, as in AIVAT (arXiv 1612.06915)."""

from functools import partial
from math import fsum
from random import Random

from scopa.core.contract import Action, State
from scopa.games.catalog import game_of
from scopa.search.dealing import shuffle
from scopa.search.position import Position
from scopa.search.slots import GUESSED, LEFT, SEATS, SIDES, STOCK, TURN
from scopa.search.with_net.endgame import Solver
from scopa.search.with_net.judge import Judge
from scopa.search.with_net.player import NetPlayer

_OTHER_DEALINGS = 18
_SOLVED = 6


def luck(state: State, action: Action, side: int, random: Random) -> tuple[float, float]:
    """How much better than average the cards dealt after this action are for a side: in lead, and for
    winning. However badly they are judged, both are 0 on average over the orders of the stock."""
    view = state.view(state.public.turn)
    player = game_of(view.rules).computer(view)
    if not isinstance(player, NetPlayer):
        return 0.0, 0.0
    others = (state.hands[view.rules.after(view.seat, step)] for step in range(1, view.rules.seats))
    hands, stock = (
        [card for card in map(player.number, cards) if card in player.knowledge.unseen]
        for cards in (sum(others, ()), state.stock[::-1])
    )
    p = player.knowledge.dealt(hands + stock)
    player.engine.play(p, next(move for move, each in player.actions.items() if each.plain == action.plain))
    outputs, score, win = _gain(player.judge, p, len(stock), side, random), player.to_score, player.to_win
    return score.guess(*outputs) - score.guess(0, 0), win.guess(*outputs) - win.guess(0, 0)


def _gain(judge: Judge, p: Position, hidden: int, side: int, random: Random) -> tuple[float, float]:
    """In the net's two outputs. `p` is the true position, about to deal from its last `hidden` cards."""
    p[GUESSED] = 0
    cards, dealt = p[len(p) - hidden :], p.copy()
    judge.engine.refill(dealt)
    step, others = (p[STOCK] - dealt[STOCK]) // p[SEATS], list[tuple[float, float]]()
    while step and hidden and len(others) < _OTHER_DEALINGS:
        shuffle(cards, random)
        # Turning a shuffle round brings each card to each seat as often.
        for start in range(0, hidden, step):
            other = p.copy()
            other[len(p) - hidden :] = cards[start:] + cards[:start]
            judge.engine.refill(other)
            others.append(_outlook(judge, other, side))
    prizes, rest = _outlook(judge, dealt, side)
    count = max(len(others), 1)
    return fsum(prizes - each for each, _ in others) / count, fsum(rest - each for _, each in others) / count


def _outlook(judge: Judge, p: Position, side: int) -> tuple[float, float]:
    """Plays on until the next dealing. Each seat's opinion adds what it knows of the cards that it holds."""
    engine, stock, opinions = judge.engine, p[STOCK], {}
    solver = Solver(engine, lambda end: sum(judge.final_outputs(end, side)), side)
    while p[STOCK] == stock and p[LEFT]:
        seat, moves = p[TURN], engine.moves(p)
        if p[SEATS] == 2 and p[LEFT] <= _SOLVED:
            engine.play(p, (max if seat == side else min)(moves, key=partial(solver.after, p)))
            continue
        move, prizes, rest = judge.best(p, moves)
        weight = 1 if seat % p[SIDES] == side else -1 / (p[SIDES] - 1)
        opinions[seat] = weight * prizes, weight * rest
        engine.play(p, move)
        if p[LEFT] == stock > 0 and p[SIDES] == 2:
            return opinions[seat]  # no hand is left to know anything of
        engine.refill(p)
    if not p[LEFT]:
        return judge.final_outputs(p, side)
    return fsum(prizes for prizes, _ in opinions.values()), fsum(rest for _, rest in opinions.values())
