"""Fast games against itself, turned into positions labelled with their winning chances."""

import numpy as np

from engine.search.kernel.alphabeta import calm_after, deepen
from engine.search.kernel.evaluation import turned
from engine.search.kernel.jit import compiled, count
from engine.search.kernel.layout import DECIDED, MAX_PAST, Rules, Work
from engine.search.kernel.moves import hunters, list_moves, play

LOGIT = 70  # the score that multiplies the odds of winning by e
MAX_PLIES = 240
CALM_DRAW = 24  # plies of king moves after which a training game is called drawn
OPENING_PLIES = 10
SLIP_RATE = 0.02  # of random moves later on, so that bad positions are learned too
LOOK_AHEAD = 0.8  # TD(lambda): how much of a label comes from the positions that follow
MAX_DEPTH = 30


@compiled()
def _label(scores: np.ndarray, slipped: np.ndarray, plies: int, last: float) -> None:
    """Turn each score into chances, blended with those of the rest of the game."""
    for ply in range(plies - 1, -1, -1):
        own = 1 / (1 + np.exp(-min(max(scores[ply] / LOGIT, -20), 20)))
        last = own if slipped[ply] else (1 - LOOK_AHEAD) * own + LOOK_AHEAD * (1 - last)
        scores[ply] = last


@compiled()
def _play_game(
    rules: Rules, work: Work, start: np.ndarray, boards: np.ndarray, labels: np.ndarray
) -> int:
    own, enemy, kings, side = start
    slipped = np.zeros(MAX_PLIES, np.bool_)
    opening, calm, plies, last = np.random.randint(2, OPENING_PLIES + 1), 0, 0, 0.5
    while plies < MAX_PLIES and calm < CALM_DRAW:
        if not list_moves(rules, work, 0, own, enemy, kings, side):
            last = 0.0
            break
        work.stop = 0
        score = labels[plies] = deepen(rules, work, own, enemy, kings, side, calm, MAX_DEPTH)
        if abs(score) > DECIDED:
            last = 1.0 if score > 0 else 0.0
            break
        code, taken = work.best_code, work.best_taken
        slipped[plies] = plies < opening or np.random.random() < SLIP_RATE
        if slipped[plies]:
            index = np.random.randint(list_moves(rules, work, 0, own, enemy, kings, side))
            code, taken = work.code[0, index], work.taken[0, index]
        boards[plies, 0], boards[plies, 1], boards[plies, 2], boards[plies, 3] = (
            own,
            enemy,
            kings,
            side,
        )
        calm, side, plies = calm_after(calm, kings, code, taken), 1 - side, plies + 1
        own, enemy, kings = play(own, enemy, kings, code, taken)
        for back in range(calm, 0, -1):
            work.keys[MAX_PAST - back] = work.keys[MAX_PAST - back + 1]
    _label(labels, slipped, plies, last)
    return plies


@compiled()
def generate(
    rules: Rules, work: Work, start: np.ndarray, seed: int, wanted: int
) -> tuple[np.ndarray, np.ndarray]:
    """Quiet positions, turned so that the side to move goes up, and their labels."""
    np.random.seed(seed)
    positions, targets = np.zeros((wanted, 3), np.int64), np.zeros(wanted, np.float32)
    boards, labels, kept = np.zeros((MAX_PLIES, 4), np.int64), np.zeros(MAX_PLIES), 0
    while kept < wanted:
        work.salt = np.random.randint(1 << 60)
        for ply in range(_play_game(rules, work, start, boards, labels)):
            own, enemy, kings, side = boards[ply]
            if hunters(rules, own, enemy, kings, side) or hunters(
                rules, enemy, own, kings, 1 - side
            ):
                continue
            # The evaluation scales these endings down by rule, so they would mislead the fit.
            drawish = rules.flying_kings and kings and max(count(own), count(enemy)) <= 3
            if kept < wanted and not drawish:
                for part in range(3):
                    positions[kept, part] = (
                        turned(rules, boards[ply, part]) if side else boards[ply, part]
                    )
                targets[kept] = labels[ply]
                kept += 1
    return positions, targets
