"""Fast games against itself, turned into positions labelled with their winning chances."""

import numpy as np

from engine.search.kernel.alphabeta import calm_after, deepen
from engine.search.kernel.bits import count, get, put
from engine.search.kernel.evaluation import drawish
from engine.search.kernel.jit import compiled
from engine.search.kernel.layout import DECIDED, KINDS, MAX_PAST, Rules, Work
from engine.search.kernel.moves import hunters, list_root, play, root, turned

LOGIT = 70  # the score that multiplies the odds of winning by e
MAX_PLIES = 300
CALM_DRAW = 24  # plies of king moves after which a training game is called drawn
OPENING_PLIES = 10  # at most, of random moves
SLIP_RATE = 0.015  # of random moves later on, so that bad positions are learned too
# Level positions teach the most, so most games are given up a man down, and only some go on.
BEHIND, HOPELESS, PATIENT_SHARE, GRACE_PLIES = 110, 500, 0.25, 4
LOOK_AHEAD = 0.8  # TD(lambda): how much of a label comes from the positions that follow
MAX_DEPTH = 30
UNSEARCHED = -1  # a forced move or a random opening: its label is that of the next position


def sample(words: int) -> np.dtype[np.void]:
    """The record type of a training position: a bitboard for each kind, the mover going up."""
    return np.dtype([("planes", "i8", (KINDS, words)), ("chances", "f4"), ("quiet", "?")], True)


@compiled()
def record(rules: Rules, work: Work, entry: Work, score: int) -> None:
    own, enemy, kings, side = root(work)
    # The evaluation scales drawish endings down by rule, so they would mislead the fit.
    entry.quiet = not (hunters(rules, own, enemy, kings, side) or drawish(rules, own, enemy, kings))
    entry.chances = 1 / (1 + np.exp(-min(max(score / LOGIT, -20), 20)))
    for kind, pieces in enumerate((own & ~kings, enemy & ~kings, own & kings, enemy & kings)):
        put(entry.planes, kind, turned(rules, pieces) if side else pieces)


@compiled()
def advance(work: Work, code: int, taken: int) -> None:
    own, enemy, kings, side = root(work)
    work.calm, work.side = calm_after(work.calm, kings, code, taken), 1 - side
    for part, pieces in enumerate(play(own, enemy, kings, code, taken)):
        put(work.root, part, pieces)
    for back in range(work.calm, 0, -1):
        work.keys[MAX_PAST - back] = work.keys[MAX_PAST - back + 1]


@compiled()
def _label(game: np.ndarray, slipped: np.ndarray, last: float) -> None:
    """Blend each position's chances with those of the rest of the game."""
    for ply in range(len(game) - 1, -1, -1):
        own = 1 - last if game[ply].chances == UNSEARCHED else game[ply].chances
        last = own if slipped[ply] else (1 - LOOK_AHEAD) * own + LOOK_AHEAD * (1 - last)
        game[ply].chances = last


@compiled()
def _play_game(rules: Rules, work: Work, game: np.ndarray) -> int:
    slipped = np.zeros(MAX_PLIES, np.bool_)
    opening, plies, behind, last = np.random.randint(1, OPENING_PLIES + 1), 0, 0, 0.5
    enough = HOPELESS if np.random.random() < PATIENT_SHARE else BEHIND
    while plies < MAX_PLIES and work.calm < CALM_DRAW:
        listed, entry = list_root(rules, work), game[plies]
        if not listed:
            last = float(rules.giveaway)
            break
        plies, slot = plies + 1, np.random.randint(listed)
        code, taken = work.code[slot], get(work.taken, slot)
        entry.quiet, entry.chances = False, UNSEARCHED
        if listed > 1 and plies > opening:
            work.stop = 0
            score = deepen(rules, work, MAX_DEPTH)
            record(rules, work, entry, score)
            behind = behind + 1 if abs(score) > enough else 0
            known = count(get(work.root, 0) | get(work.root, 1)) <= work.known_pieces
            if known or abs(score) > DECIDED or behind > GRACE_PLIES:
                slipped[plies - 1] = True  # its own score is the last word
                break
            slipped[plies - 1] = np.random.random() < SLIP_RATE
            if not slipped[plies - 1]:
                code, taken = work.best_code, get(work.best_taken, 0)
        advance(work, code, taken)
    _label(game[:plies], slipped, last)
    return plies


@compiled()
def generate(rules: Rules, work: Work, seed: int, samples: np.ndarray) -> None:
    """Fill `samples` from games that start at the root, at `work.node_limit` nodes a move."""
    np.random.seed(seed)
    start, side, game, kept = work.root.copy(), work.side, samples[:MAX_PLIES].copy(), 0
    while kept < len(samples):
        work.root[:] = start
        work.side, work.calm, work.salt = side, 0, np.random.randint(1 << 60)
        for ply in range(_play_game(rules, work, game)):
            if game[ply].quiet and kept < len(samples):
                samples[kept] = game[ply]
                kept += 1
