"""Fits the network, and rounds it to the kernel's integers."""

import numpy as np

from engine.board import bits
from engine.search.kernel import layout
from engine.search.kernel.layout import FULL, KINDS, SECOND, SQUARES
from engine.search.rules import general_rules, index
from engine.search.training import gradient
from engine.search.training.gradient import BIAS, BIASES, HALF, OUTPUT, SECOND_ROWS
from engine.search.training.selfplay import LOGIT
from engine.variants import Variant

BATCH = 1024
UNIT = FULL**2 * layout.SECOND_UNIT / 2**layout.PRODUCT_SHIFT  # of the second layer's sums
OUTPUT_UNIT = LOGIT * 2 ** (layout.HIDDEN_SHIFT + layout.OUTPUT_SHIFT) / UNIT


class Network:
    def __init__(self, variant: Variant, rng: np.random.Generator) -> None:
        self._rng = rng
        man, king = (0, 0) if variant.giveaway else general_rules(variant)["worth"] / LOGIT
        self._worth = np.append(np.repeat([man, -man, king, -king], SQUARES), 0).astype("f4")
        self._weights, self._slopes, self._means, self._squares = np.zeros(
            (4, *gradient.SHAPE), "f4"
        )
        self._squares += 1
        squares = [index(bit) for bit in bits(variant.board.playable)]
        rows = (np.arange(KINDS)[:, None] * SQUARES + squares).ravel()
        weights, second = self._weights, self._weights[SECOND_ROWS:]
        weights[rows], weights[BIASES] = rng.normal(0, 0.05, weights[rows].shape), 0.25
        second[:, :HALF], second[:, BIAS] = rng.normal(0, 0.15, (SECOND, HALF)), 0.1
        second[:, OUTPUT] = np.resize([0.3, -0.3], SECOND)

    def error(self, samples: np.ndarray) -> float:
        return gradient.measure(self._weights, self._worth, samples, self._slopes)

    def learn(self, samples: np.ndarray, count: int, rates: tuple[float, float]) -> None:
        """Train on `count` samples drawn at random, at a rate that slides from one to the other."""
        state = (self._weights, self._slopes, self._means, self._squares)
        weights, slopes, means, squares = (each.ravel() for each in state)
        for rate in np.linspace(*rates, count // BATCH, dtype="f4"):
            self.error(samples.take(self._rng.integers(len(samples), size=BATCH)))
            gradient.descend(weights, slopes, means, squares, rate)

    def rounded(self) -> dict[str, np.ndarray]:
        first, second = np.split(self._weights, [SECOND_ROWS])
        pairs = second[:, :HALF].reshape(SECOND, -1, 2).transpose(1, 0, 2)
        return {
            "first": np.rint(first * FULL).astype("i2"),
            "second": np.rint(pairs * layout.SECOND_UNIT).astype("i2"),
            "last": np.rint([second[:, BIAS] * UNIT, second[:, OUTPUT] * OUTPUT_UNIT]).astype("i4"),
        }
