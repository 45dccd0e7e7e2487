"""Prints each level's moves, the coach's analysis and the cards' luck on seeded rounds, to compare builds."""

import argparse
from random import Random

from scopa.cli.duel.luck import luck
from scopa.core.contract import Score
from scopa.core.players import LEVELS
from scopa.core.shuffle import shuffled
from scopa.games.catalog import GAMES, game_named, presets
from scopa.games.thinking import analyse, choose
from scopa.search import net


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.native.sample", description=__doc__)
    parser.add_argument("--rounds", type=int, default=1, help="at each table")
    parser.add_argument("--effort", type=int, help="`master`'s, instead of its usual")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="think about one move in N")
    parser.add_argument("--game", choices=GAMES, help="default: all")
    args = parser.parse_args()
    print(net.Net.__module__)
    tables = [rules for _, rules in presets()] + [
        game.read({"seats": seats, "sides": sides})
        for game in map(game_named, GAMES)
        for seats, sides in game.SEATINGS[1:]
    ]
    random = Random(0)
    for rules in [rules for rules in tables if args.game in (None, rules.GAME)] * args.rounds:
        deal = shuffled(rules, random.randrange(rules.seats), random)
        score = Score(
            tuple(random.choice((0, 0, getattr(rules, "target", 1) - 1)) for _ in range(rules.sides))
        )
        state, _ = rules.deal(deal.dealer, deal.deck, score)
        while not state.public.over:
            view, seed = state.view(state.public.turn), random.getrandbits(32)
            if seed % args.every == 0:
                print(rules.GAME, [choose(view, level, seed, args.effort) for level in LEVELS])
            if seed % (16 * args.every) == 0:
                print(rules.GAME, analyse(view))
            before, move = state, choose(view, "casual", seed).action
            state, _ = state.play(move)
            if state.public.stock < view.stock and seed % args.every == 0:
                print(rules.GAME, luck(before, move, 0, Random(seed)))


if __name__ == "__main__":
    main()
