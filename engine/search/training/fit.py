"""Logistic regression on the evaluation's features, by AdaGrad."""

import numpy as np

from engine.search.kernel.evaluation import list_features
from engine.search.kernel.jit import compiled, count
from engine.search.kernel.layout import PATTERNS, Rules, Work

RATE = 0.06
SHRINK = 0.002  # pulls pattern weights toward 0, so that rare ones stay modest


@compiled()
def epoch(
    rules: Rules, work: Work, positions: np.ndarray, targets: np.ndarray, order: np.ndarray,
    weights: np.ndarray, squares: np.ndarray,
) -> float:  # fmt: skip
    """One pass over the positions. `weights` are in logits. Returns the mean squared error."""
    loss = 0.0
    for sample in order:
        own, enemy, kings = positions[sample]
        listed = list_features(rules, work, own, enemy, kings)
        fullness = count(own | enemy) / rules.pieces
        shares, logit = (fullness, 1 - fullness), 0.0
        for index in range(listed):
            for phase in range(2):
                logit += weights[work.feature[index], phase] * work.amount[index] * shares[phase]
        error = 1 / (1 + np.exp(-logit)) - targets[sample]
        loss += error**2
        for index in range(listed):
            feature = work.feature[index]
            for phase in range(2):
                pull = SHRINK * weights[feature, phase] if feature >= PATTERNS else 0.0
                slope = (error * work.amount[index] + pull) * shares[phase]
                squares[feature, phase] += slope**2
                weights[feature, phase] -= RATE * slope / np.sqrt(squares[feature, phase])
    return loss / len(order)
