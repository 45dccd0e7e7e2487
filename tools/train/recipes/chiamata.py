"""Chiamata's net, which both bids and plays."""

from scopa.games.chiamata.player import fast, inputs, rule_of_thumb
from scopa.games.chiamata.rules import ChiamataRules
from tools.train.recipe import Recipe

RECIPES = {
    "chiamata/chiamata": Recipe(
        fast, inputs, lambda _: ChiamataRules(), 2_000_000, stranger=rule_of_thumb.appeal, paired=0.25
    )
}
