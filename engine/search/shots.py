"""The tests that make a position a puzzle, for the miner and for players' own games."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.board import Color
from engine.game import Game
from engine.position import Move
from engine.puzzles import Puzzle
from engine.search.review import chances

if TYPE_CHECKING:
    from engine.search.searcher import Searcher

WINNING, NOT_WINNING = 0.85, 0.65  # the least chances of the solution, and the most of any other
AS_GOOD = 0.1  # a reply may be this much worse than the best
SIFT_NODES, CONFIRM_NODES = 8_000, 500_000
FEWEST_CHOICES, MOST_MOVES = 4, 6


def _lead(game: Game, color: Color) -> float:
    """A side's lead in material, in men."""
    king = 3 if game.variant.flying_kings else 1.5
    position = game.position

    def worth(pieces: int) -> float:
        return pieces.bit_count() + (king - 1) * (pieces & position.kings).bit_count()

    return worth(position.pieces(color)) - worth(position.pieces(color.other))


def _must_capture(game: Game) -> bool:
    return bool(game.legal_moves and game.legal_moves[0].captured)


def _forced_line(searcher: "Searcher", game: Game) -> list[Move] | None:
    """The best line, if every reply is a forced capture and it ends with a plain gain."""
    solver, line = game.turn, []
    for _ in range(MOST_MOVES):
        line.append(searcher.think(game, nodes=SIFT_NODES).move)
        game = game.play(line[-1])
        if not _must_capture(game):
            spectacular = len(line[-1].captured) > 1 or line[-1].promotes
            return line if len(line) > 1 and spectacular and _lead(game, solver) >= 1 else None
        line.append(searcher.think(game, nodes=SIFT_NODES).move)
        game = game.play(line[-1])
        if game.outcome:
            return None
    return None


def _only_way(searcher: "Searcher", game: Game, line: list[Move], nodes: int) -> bool:
    """Whether each of the solver's moves alone wins, and each reply is as good as any."""

    def best(moves: Sequence[Move]) -> float:
        return chances(game.variant, searcher.think(game, nodes=nodes, among=moves).score)

    for ply, move in enumerate(line):
        if others := [other for other in game.legal_moves if other != move]:
            if ply % 2 and best(others) > best([move]) + AS_GOOD:
                return False
            if not ply % 2 and (best(others) > NOT_WINNING or best([move]) < WINNING):
                return False
        game = game.play(move)
    return True


def _rating(game: Game, line: list[Move]) -> int:
    """A puzzle's first rating. It grows with what must be foreseen, and the ways to go wrong."""
    pieces, given = game.position.total, sum(len(reply.captured) for reply in line[1::2])
    choices = 0
    for ply, move in enumerate(line):
        choices += len(game.legal_moves) - 1 if ply % 2 == 0 else 0
        game = game.play(move)
    return 650 + 170 * (len(line) // 2) + 90 * given + 14 * choices + 6 * pieces


def puzzle_at(searcher: "Searcher", game: Game, fewest_moves: int = 2) -> Puzzle | None:
    """The shot in a game's last position, if it passes every test."""
    game = Game.from_position(game.variant, game.position)
    if len(game.legal_moves) < FEWEST_CHOICES or _must_capture(game) or _lead(game, game.turn) > 0:
        return None
    searcher.reset(0)
    line = _forced_line(searcher, game)
    if not line or len(line) // 2 + 1 < fewest_moves:
        return None
    if not all(_only_way(searcher, game, line, nodes) for nodes in (SIFT_NODES, CONFIRM_NODES)):
        return None
    return Puzzle(game.variant.name, _rating(game, line), game.fen, tuple(map(str, line)))


def _awaits_tables(searcher: "Searcher", puzzle: Puzzle) -> bool:
    """Whether tables that are not there might show a second solution, or a draw at its end."""
    if searcher.lacks_tables(puzzle.after(0)):
        return True
    end = puzzle.after(len(puzzle.line))
    if end.outcome or not searcher.lacks_tables(end):
        return False
    return not searcher.think(end, nodes=CONFIRM_NODES).decided


def missed_shot(searcher: "Searcher", whole: Game, ply: int) -> tuple[str, ...]:
    """The solution of the puzzle that the move after `ply` others passed by, if there was one.

    A puzzle is kept for good, so one that needs tables that are not there does not count.
    """
    puzzle = None if whole.variant.giveaway else puzzle_at(searcher, whole.at(ply))
    if not puzzle or _awaits_tables(searcher, puzzle):
        return ()
    return puzzle.line if puzzle.after(1).moves[0] != whole.moves[ply] else ()
