"""The engines of a match. Each is made from its time a move, and maps a game to a move."""

import random
from functools import cache, partial

import dame
import draughts
from draughts.engines.simple import SimpleEngine
from draughts.engines.turbo import TurboEngine
from loguru import logger

from engine import Move
from engine.search import levels
from engine.search.rules import general_rules, rules_for
from engine.search.searcher import Searcher

logger.disable("draughts")


def ours(rules, seconds):
    searcher = Searcher()
    return lambda game: searcher.think(game, seconds=seconds, rules=rules(game.variant)).move


def level(number, seconds):
    searcher, setting = Searcher(), levels.LEVELS[number]._replace(seconds=seconds)
    return lambda game: levels.choose(searcher, game, setting).move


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


PLAYERS = {
    "full": partial(ours, rules_for),
    "material": partial(ours, cache(general_rules)),
    "dame-rs": dame_rs,
    "turbo": partial(py_draughts, TurboEngine, draughts.StandardBoard),
    "simple": partial(py_draughts, SimpleEngine, ForcedCaptures),
    "random": lambda seconds: lambda game: random.choice(game.legal_moves),
    **{f"level{number}": partial(level, number) for number in levels.LEVELS},
}
