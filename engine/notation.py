"""Moves as people type them, matched against the legal ones."""

import re
import unicodedata
from collections.abc import Sequence

from engine.board import Board
from engine.captures import Hunter
from engine.errors import InvalidMove, MoveFault
from engine.position import Move, Position
from engine.variants import Variant

MAX_LENGTH = 200
# Every dash and cross that a keyboard offers, the Cyrillic х among them, and invisible marks.
SEPARATORS = re.compile(r"(?:[\s\-‐-―−_x×✕✖х*:,./>→➡\u200b-\u200f\ufe0f]|to|à)+")
MOVE_NUMBER = re.compile(r"^[0-9]+\.+\s*(?=[a-l]?[0-9]+\s*[-x×:–])")  # pasted with the move
SQUARE = re.compile(r"[a-l][0-9]{1,2}|(?<![0-9])[0-9]{1,3}(?![0-9])")


def words(text: str) -> list[str] | None:
    """The squares named in a text, without leading zeros; None if it holds anything else."""
    if len(text) > MAX_LENGTH:
        return None
    plain = unicodedata.normalize("NFKC", text).lower().strip("!?+`\"' ")
    spaced = SEPARATORS.sub(" ", MOVE_NUMBER.sub("", plain))
    if SQUARE.sub("", spaced).strip():
        return None
    return [word.lstrip("0") or "0" for word in SQUARE.findall(spaced)]


def read_squares(board: Board, text: str) -> tuple[int, ...]:
    named = words(text)
    if named is None or len(named) < 2:
        raise InvalidMove(MoveFault.UNREADABLE)
    squares = tuple(int(word) if word.isdigit() else board.by_name.get(word, 0) for word in named)
    for word, square in zip(named, squares, strict=True):
        if square not in board.cells:
            raise InvalidMove(MoveFault.NO_SUCH_SQUARE, square=word)
    return squares


def pausing_on(
    variant: Variant, position: Position, moves: Sequence[Move], start: int, stops: Sequence[int]
) -> list[Move]:
    """The captures from `start` with a route that lands on these squares, in order, on its way."""
    bit = variant.board.bit
    hunter = Hunter(variant, position, bit[start])
    wanted = tuple(bit[stop] for stop in stops)
    return [
        move
        for move in moves
        if move.path[0] == start
        and hunter.passes(wanted, sum(bit[victim] for victim in move.captured), bit[move.path[-1]])
    ]


def fitting(
    variant: Variant, position: Position, moves: Sequence[Move], squares: tuple[int, ...]
) -> list[Move]:
    """The moves with these ends that pass the squares between them."""
    start, *stops, end = squares
    found = [move for move in moves if move.path[0] == start and move.path[-1] == end]
    if not stops:
        return found
    exact = [move for move in found if move.path == squares]
    return exact or pausing_on(variant, position, found, start, stops)


def spelled_out(moves: list[Move], squares: tuple[int, ...]) -> list[Move]:
    """Prefer a capture typed in full to a longer one, or the shorter could never be played."""
    return [move for move in moves if len(move.path) == len(squares)] or moves


def completions(variant: Variant, moves: Sequence[Move], typed: str) -> list[Move]:
    """The moves that a half-typed text could still become."""
    named = words(typed)
    if named is None:
        # A lone letter starts an algebraic square.
        stem = words(typed[:-1]) if typed[-1:].isalpha() else None
        if stem is None:
            return []
        named = [*stem, typed[-1].lower()]
    finished = bool(SEPARATORS.fullmatch(typed[-1:]))
    wanted = " ".join(named).removesuffix("0" if named[-1:] == ["0"] else "")
    wanted += " " if finished and named else ""

    def spellings(move: Move) -> list[str]:
        paths = (move.path, (move.path[0], move.path[-1]))
        labels = (str, variant.board.names.__getitem__)
        return ["".join(f"{label(sq)} " for sq in path) for path in paths for label in labels]

    return [move for move in moves if any(text.startswith(wanted) for text in spellings(move))]
