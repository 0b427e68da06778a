"""Turns a variant record into the kernel's, with its fitted weights if it has any."""

from functools import cache
from importlib.resources import files
from itertools import product

import numpy as np

from engine.board import Board, Color, bits
from engine.position import Ending, Position
from engine.search import plays
from engine.search.kernel.layout import RULES, Rules
from engine.variants import Priority, Variant

MERITS = (Priority.MOST_PIECES, Priority.WITH_KING, Priority.MOST_KINGS, Priority.EARLIEST_KINGS)
MERIT_BITS = 14  # more than any one test can score
FLAGS = (
    "men_capture_backward",
    "men_capture_kings",
    "flying_kings",
    "crowns_in_passing",
    "giveaway",
)
UNLIMITED = 1000
ADVANCE = 3  # for each row


def sides(position: Position) -> tuple[int, int, int, int]:
    """A position as the kernel takes it."""
    turn = position.turn
    return (
        position.pieces(turn),
        position.pieces(turn.other),
        position.kings,
        int(turn is Color.BLACK),
    )


def general_rules(variant: Variant) -> Rules:
    """With an evaluation of material and advancement only."""
    if not plays(variant):
        raise ValueError(f"the computer does not play {variant.name}")
    board, rules = variant.board, np.zeros(1, RULES)[0]
    near, far = rules["near"], rules["far"] = board.shifts
    rules["board"], rules["long_diagonal"] = board.playable, board.long_diagonal
    rules["steps"] = (-near, -far, near, far)
    rules["crown_row"] = [board.crown_row[color] for color in Color]
    rules["pieces"] = 2 * variant.men
    rules["spare_bits"] = 64 - board.playable.bit_length()
    for flag in FLAGS:
        rules[flag] = getattr(variant, flag)
    for place, priority in enumerate(reversed(variant.priorities)):
        rules["merit"][MERITS.index(priority)] = 1 << MERIT_BITS * place
    limits = (limit.plies for limit in variant.limits if limit.ending is Ending.NO_PROGRESS)
    rules["no_progress"] = min(limits, default=UNLIMITED)
    for square, (row, column) in board.cells.items():
        index = board.bit[square].bit_length() - 1
        rules["row"][index], rules["column"][index] = row, column
        rules["advance"][index] = ADVANCE * (board.size - 1 - row)
    return rules


def _area(board: Board, rows: range, columns: range) -> int:
    cells = board.cells.items()
    return sum(board.bit[square] for square, (row, col) in cells if row in rows and col in columns)


def pattern_rules(variant: Variant, weights: np.ndarray) -> Rules:
    board, rules = variant.board, general_rules(variant)
    size, corners = board.size, range(0, board.size - 2, 2)
    windows = [_area(board, range(r, r + 4), range(c, c + 4)) for r, c in product(corners, corners)]
    rules["windows"], rules["window_mask"] = len(windows), windows[0]
    rules["window_at"][: len(windows)] = [next(bits(window)).bit_length() - 1 for window in windows]
    for digits in product((0, 1), repeat=8):
        present = sum(bit * digit for bit, digit in zip(bits(windows[0]), digits, strict=True))
        rules["ternary"][present] = sum(digit * 3**place for place, digit in enumerate(digits))
    wing = size // 2 - 1
    rules["wings"] = [_area(board, range(size), c) for c in (range(wing), range(size - wing, size))]
    rules["weights"] = weights
    return rules


@cache
def rules_for(variant: Variant) -> Rules:
    file = files("engine.search") / "weights" / f"{variant.name}.npz"
    if not file.is_file():
        return general_rules(variant)
    with file.open("rb") as stream:
        return pattern_rules(variant, np.load(stream)["weights"])
