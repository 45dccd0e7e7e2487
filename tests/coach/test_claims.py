"""The coach's claims against the referee, by the audit's own code."""

import re
from fractions import Fraction
from itertools import islice, permutations
from random import Random

import pytest

from scopa.coach.contrast import contrast, critic_of
from scopa.coach.grades import explain
from scopa.coach.sentences import own_reason, why, why_not
from scopa.coach.themes import maxims
from scopa.features.puzzles.shipped import plain_moves
from scopa.games.common.reason import Contrast, Difference, Reason
from scopa.ui import language
from tests.coach.positions import random_round
from tests.tables import cards, mover, staged
from tools.coach.positions import TABLES, slips
from tools.coach.reasons import audit

HOUSES = [
    *((preset, {}) for tables in TABLES.values() for preset in tables),
    *((preset, {}) for preset in ("asso", "napola", "quindici", "perdere")),
    ("courtyard", {"capture": "fewest", "last_play_sweep": True}),
    ("courtyard", {"seats": 3, "sides": 3, "capture": "free", "at_most_two": True}),
    ("briscola", {"seats": 3, "sides": 3}),
    ("briscola", {"seats": 6}),
]
SEEDS = range(1)


@pytest.mark.parametrize("family", TABLES)
def test_a_sample_of_slips_has_true_and_concrete_reasons(family, tmp_path):
    audits = [
        audit(slip.round, explain(slip.view, slip.estimates, slip.view.rules.parse(slip.note)))
        for slip in islice(slips(family, tmp_path), 4)
    ]
    assert not any(each.false for each in audits) and any(each.concrete for each in audits)


@pytest.mark.parametrize(("preset", "options"), HOUSES)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_difference_between_any_two_moves_is_true_and_has_its_words(preset, options, seed):
    whole, source = random_round(preset, seed, **options).round, Random(seed)
    for ply in range(seed % 5, len(whole.steps), 5):
        view = whole.cut(ply).view(whole.steps[ply].seat)
        pairs = [*permutations(plain_moves(view)[:12], 2)]
        for better, worse in source.sample(pairs, min(1, len(pairs))):
            critic = critic_of(view)
            named = tuple(each for each in critic.differences(better, worse) if each.weight >= critic.least)
            named = tuple(each for each in named if each.merit or each.flaw)
            found = contrast(view, better, worse, 1, 0)._replace(differences=named)
            assert not audit(whole.cut(ply), found).false, (view.hand, view.table, better, worse)
            language.use(source.choice(["en", "it"]), source.choice(["italian", "french"]))
            for each in named:
                one = found._replace(differences=(each,))
                assert each.theme in maxims(view.rules)
                for text in (why(view, one), own_reason(view, one, worse), why_not(view, one)):
                    assert re.fullmatch(r"[A-ZÈ][^{}\[\]]+\.", text) and not re.search(r"None|\(\)|  ", text)


def test_the_audit_catches_false_odds_and_a_claim_that_fits_both_moves():
    match = staged("2c 5b 1c 3s 4s 5s 2s 9s 10s 10b", "")
    view = mover(match)
    take, lay = map(view.rules.parse, ("2cx2s", "5b"))

    def audited(claim):
        return audit(match.round, Contrast(lay, take, 1, (Difference("guard", 1, None, claim),)))

    # Three nines among 33 unseen cards, and a hand of three.
    odds = Reason("exposes", cards("9s"), chance=1 - Fraction(30 * 29 * 28, 33 * 32 * 31))
    assert audited(odds)[1:3] == ([], False)
    assert audited(odds._replace(chance=odds.chance + Fraction(1, 1000))).false
    assert audited(Reason("sweep")).false
    assert audited(Reason("captures", cards("2c 2s"), 2))[1:3] == ([], True)
