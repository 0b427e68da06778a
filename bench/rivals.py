"""Other engines. Each is made from its time a move, and maps a game to a move."""

import os
import re
import subprocess
from functools import cache, partial
from pathlib import Path

import dame
import draughts
from draughts.engines.simple import SimpleEngine
from draughts.engines.turbo import TurboEngine
from loguru import logger

from engine import Move

logger.disable("draughts")


def _find(game, start, end, captured):
    same = (Move((start, end), tuple(captured), crowns) for crowns in (False, True))
    return next(move for move in same if move in game.legal_moves)


def _replay(game, board, describe):
    """Bring a peer's board up to date, so that it knows the repetitions as we do."""
    for move in game.moves[board.plies :]:
        wanted = (move.path[0], move.path[-1], sorted(move.captured))
        board.inner.push(next(m for m in board.inner.legal_moves if describe(m) == wanted))
    board.plies = len(game.moves)
    return board.inner


class Followed:
    def __init__(self, inner):
        self.inner, self.plies = inner, 0


def dame_rs(seconds):
    engine, board = dame.Engine(hash_mb=16), Followed(dame.Board())

    def describe(move):
        return move.from_square, move.to_square, move.captured

    def choose(game):
        best = engine.search(_replay(game, board, describe), time=seconds).best_move
        return _find(game, *describe(best))

    return choose


class ForcedCaptures(draughts.AmericanBoard):
    """py-draughts lets an American player decline a capture; the real rules do not."""

    @property
    def legal_moves(self):
        moves = super().legal_moves
        return [move for move in moves if move.captured_list] or moves


def py_draughts(engine_type, board_type, seconds):
    engine, board = engine_type(depth_limit=60, time_limit=seconds), Followed(board_type())

    def number(index):
        # Its American board has the first mover at the bottom: ours, turned round.
        return 32 - index if board_type is ForcedCaptures else index + 1

    def describe(move):
        start, *_, end = map(number, move.square_list)
        return start, end, sorted(map(number, move.captured_list))

    return lambda game: _find(game, *describe(engine.get_best_move(_replay(game, board, describe))))


@cache
def _process(folder, *command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    return subprocess.Popen(command, cwd=folder, **pipes)


def _ask(process, lines, answer=""):
    print(*lines, sep="\n", file=process.stdin)
    for line in process.stdout:
        assert not line.startswith("error"), line
        if line.startswith(answer):
            return line.removeprefix(answer).split()
    raise SystemExit("the rival has stopped")


def scan(seconds):
    """The program named by $SCAN. The scan.ini beside it sets its book, bitbases and threads."""
    program = Path(os.environ["SCAN"]).resolve()
    process = _process(program.parent, program, "hub")
    _ask(process, ["init"], "ready")
    _ask(process, ["new", "ping"], "pong")

    def spell(move):
        squares = (move.path[0], move.path[-1], *move.captured)
        return ("x" if move.captured else "-").join(map(str, squares))

    def choose(game):
        past = [f"move {spell(move)}" for move in game.moves]
        move, *_ = _ask(process, ["start", *past, f"time {1000 * seconds:.0f}", "go"], "move ")
        start, end, *captured = map(int, re.split("[-x]", move))
        return _find(game, start, end, captured)

    return choose


RIVALS = {
    "dame-rs": dame_rs,
    "turbo": partial(py_draughts, TurboEngine, draughts.StandardBoard),
    "simple": partial(py_draughts, SimpleEngine, ForcedCaptures),
    "scan": scan,
}
