"""Gradient descent with whitened inputs: one side of Shampoo (arXiv 1802.09568), in steps of a set size.

A net's inputs overlap heavily. Whitening lets it learn what sets them apart as fast as what they share.
"""

import numpy as np

from tools.train.model import Floats

_POWER, _DAMPING, _MOMENTUM = 0.4, 1e-3, 0.8
_STEPS_A_SAMPLE, _STEPS_A_WHITENING = 4, 256
_KEPT = 0.7
"""The share of the older gradients that still counts at the next whitening."""


class Optimiser:
    """For one layer, which has a row for each input."""

    def __init__(self, weights: Floats) -> None:
        self._mean, self._steps = np.zeros_like(weights), 0
        self._products = np.zeros((len(weights), len(weights)), np.float32)

    def step(self, weights: Floats, slope: Floats, rate: float) -> None:
        """`rate` is the root mean square of the change."""
        steps, self._steps = self._steps, self._steps + 1
        if steps < 32 or steps % _STEPS_A_SAMPLE == 0:
            self._products += slope @ slope.T
        if steps % _STEPS_A_WHITENING == 0 or (steps < _STEPS_A_WHITENING and steps.bit_count() == 1):
            self._whiten()
        self._mean *= _MOMENTUM
        self._mean += slope
        change = self._whitening @ (self._mean[self._used] + slope[self._used] / 2)
        weights[self._used] -= change * (rate * change.size**0.5 / np.linalg.norm(change))

    def _whiten(self) -> None:
        """Inputs that never occur are left out, so their weights stay zero and cost nothing to store."""
        self._used = np.flatnonzero(self._products.diagonal() > 1e-9 * self._products.trace())
        self._mean[np.abs(self._mean) < 1e-12] = 0  # denormal numbers are slow
        products = self._products[np.ix_(self._used, self._used)]
        values, vectors = np.linalg.eigh(products / products.diagonal().mean())
        self._whitening = (vectors * (np.maximum(values, 0) + _DAMPING) ** -_POWER) @ vectors.T
        self._products *= _KEPT
