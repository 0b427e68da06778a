"""Turns a variant record into the kernel's."""

import math
import zlib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import numpy as np

from engine.board import Board, Color
from engine.captures import DOWN, KING_VALUE, MAN_VALUE, ORTHOGONAL, UP
from engine.position import Ending, Position
from engine.search import tables
from engine.search.kernel import layout
from engine.search.kernel.layout import MAN, Rules, Tuning, Work
from engine.search.tables import numbering
from engine.variants import Priority, Variant

# What each test adds for a victim, a capture by a king, a king taken, and the victims' order.
MERITS = {
    Priority.MOST_PIECES: (1, 0, 0, 0),
    Priority.MOST_VALUE: (MAN_VALUE, 0, KING_VALUE - MAN_VALUE, 0),
    Priority.WITH_KING: (0, 1, 0, 0),
    Priority.MOST_KINGS: (0, 0, 1, 0),
    Priority.EARLIEST_KINGS: (0, 0, 0, 1),
}
MERIT_BITS = 14  # more than any one test can score
FLAGS = (
    "men_capture_backward",
    "men_capture_kings",
    "flying_kings",
    "crowns_in_passing",
    "giveaway",
)
UNLIMITED = 1000
SHORT_KING, FLYING_KING, ADVANCE = 140, 300, 3  # advancement counts for each row
LAYERS = ("first", "second", "last")


def width(board: Board) -> int:
    """The words that a bitboard takes."""
    return math.ceil(board.playable.bit_length() / 64)


def words(board: Board, *masks: int) -> np.ndarray:
    size = 8 * width(board)
    packed = b"".join(mask.to_bytes(size, "little") for mask in masks)
    return np.frombuffer(packed, "<i8").reshape(len(masks), -1)


def index(bit: int) -> int:
    return bit.bit_length() - 1


def set_root(work: Work, board: Board, position: Position) -> None:
    turn = position.turn
    work["root"] = words(board, position.pieces(turn), position.pieces(turn.other), position.kings)
    work["side"] = turn is Color.BLACK


def _lay_out(rules: Rules, board: Board) -> None:
    rules["near"], rules["far"] = board.shifts
    rules["board"] = words(board, board.playable)
    rules["long_diagonal"] = words(board, board.long_diagonal)
    rules["crown_row"] = words(board, *(board.crown_row[color] for color in Color))
    rules["last_bit"] = index(board.playable)
    rules["spare_bits"] = 64 * width(board) - board.playable.bit_length()
    for way, direction in enumerate(UP + DOWN + ORTHOGONAL):
        ends = {at: ray[0] for at, rays in board.rays((direction,), 1).items() for ray in rays}
        (rules["steps"][way],) = {index(to) - index(at) for at, to in ends.items()}
        rules["landing"][way] = words(board, sum(ends.values()))
    for square, (row, column) in board.cells.items():
        at = index(board.bit[square])
        rules["row"][at], rules["column"][at] = row, column
        rules["advance"][at] = ADVANCE * (board.size - 1 - row)


def general_rules(variant: Variant) -> Rules:
    """The kernel's record of a variant, with an evaluation of material and advancement only."""
    rules = layout.blank(layout.rules(width(variant.board)))
    _lay_out(rules, variant.board)
    rules["tuning"] = Tuning()
    rules["directions"] = 8 if variant.orthogonal_captures else 4
    for flag in FLAGS:
        rules[flag] = getattr(variant, flag)
    for place, priority in enumerate(reversed(variant.priorities)):
        rules["merit"] += np.array(MERITS[priority]) << MERIT_BITS * place
    limits = (limit.plies for limit in variant.limits if limit.ending is Ending.NO_PROGRESS)
    rules["no_progress"] = min(limits, default=UNLIMITED)
    rules["worth"] = MAN, FLYING_KING if variant.flying_kings else SHORT_KING
    if variant.giveaway:
        rules["worth"], rules["advance"] = -rules["worth"], -rules["advance"]
    if variant.name in tables.PIECES:
        numbering.number(rules, variant)
    return rules


def network_rules(variant: Variant, weights: Mapping[str, np.ndarray]) -> Rules:
    """The kernel's record of a variant, with these weights.

    The network corrects the count of material, or replaces it where the aim is to lose.
    """
    rules = general_rules(variant)
    for layer in LAYERS:
        rules[layer] = weights[layer]
    rules["network"] = 1 + zlib.crc32(rules["first"].tobytes())
    if variant.giveaway:
        rules["worth"] = 0
    return rules


@cache
def rules_for(variant: Variant) -> Rules:
    with (files("engine.search") / "weights" / f"{variant.name}.npz").open("rb") as stream:
        return network_rules(variant, np.load(stream))
