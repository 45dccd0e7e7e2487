"""Whether chiamata's calls pay: each round is played again, with a pass in place of the winning bid."""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from scopa.core.contract import Score, State
from scopa.core.shuffle import shuffled
from scopa.games.chiamata.auction import PASS, SEATS, Bid
from scopa.games.chiamata.rules import ChiamataRules, ChiamataView
from scopa.games.thinking import choose

RULES = ChiamataRules()
_SHORT = 2


def played_out(state: State) -> tuple[State, State | None]:
    """The end of the round, and where its last bid was made."""
    bidding = None
    while not state.public.over:
        action = choose(state.view(state.public.turn), "strong", 0).action
        bidding, state = state if isinstance(action, Bid) else bidding, state.play(action)[0]
    return state, bidding


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.calls", description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    deals, gains = parser.parse_args().deals, defaultdict[bool, list[int]](list)
    for number in range(deals):
        deal = shuffled(RULES, number % SEATS, Random(f"calls {number}"))
        end, bidding = played_out(RULES.deal(deal.dealer, deal.deck, Score((0,) * SEATS))[0])
        if bidding and isinstance(end.public, ChiamataView) and end.public.called:
            caller, passed = bidding.public.turn, played_out(bidding.play(PASS)[0])[0]
            trumps = sum(card.suit == end.public.called.suit for card in bidding.hands[caller])
            called, instead = (each.public.result().leads[caller] for each in (end, passed))
            gains[trumps <= _SHORT].append(called - instead)
    for short, found in sorted(gains.items()):
        print(
            f"With {'two trumps or fewer' if short else 'three or more'}: {len(found)} calls in {deals} "
            f"deals, which gain {fmean(found):+.2f} ± {stdev(found) / len(found) ** 0.5:.2f} over passing."
        )


if __name__ == "__main__":
    main()
