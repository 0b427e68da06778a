"""Finds a problem's solution, and what is wrong with one. Each search is a job of its own."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.club.study.solutions import MOST_PLIES, just_won
from data.study.own_puzzles import DRAW, WIN
from engine import Color, Game, Move
from engine.search.review import Option

# The best of some moves, with its player's chances, after a search of so many nodes.
Search = Callable[[Game, Sequence[Move], int], Awaitable[Option]]

FINDING_NODES, NODES = 8_000_000, 1_000_000
# Chances from which a move surely reaches each goal, and below which it surely does not.
REACHED = {WIN: 0.85, DRAW: 0.35}
MISSED = {WIN: 0.65, DRAW: 0.2}


class Findings(NamedTuple):
    goal: str
    second: tuple[Move, ...] = ()  # the solution, up to another move that does as well
    refutation: tuple[Move, ...] = ()  # the solution, up to a defence that holds
    fails: bool = False  # the game ends, and not as the goal says


async def _other(search: Search, game: Game, move: Move) -> Option | None:
    """Where the move ends the game, so may others, and a solver is allowed any of them."""
    same = just_won(game.after(move))
    others = [m for m in game.legal_moves if m != move and not (same and just_won(game.after(m)))]
    return await search(game, others, NODES) if others else None


async def _only_way(search: Search, game: Game, move: Move, goal: str) -> bool:
    other = await _other(search, game, move)
    return not other or other.chances < REACHED[goal]


async def _goal(search: Search, start: Game, first: Move, chances: float) -> str:
    """A level ending is the aim of a solver who has fewer pieces, or no other way to hold."""
    if not MISSED[DRAW] <= chances < MISSED[WIN]:
        return WIN
    if 2 * start.position.pieces(start.turn).bit_count() < start.position.total:
        return DRAW
    other = await _other(search, start, first)
    return DRAW if other and other.chances < MISSED[DRAW] else WIN


async def find(search: Search, start: Game, goal: str | None) -> tuple[Move, ...]:
    """The way to the goal, as long as it is the only one. Nothing if there is none."""
    move, chances = await search(start, start.legal_moves, FINDING_NODES)
    goal = goal or await _goal(search, start, move, chances)
    if chances < REACHED[goal]:
        return ()
    game = start.play(move)
    while not game.outcome and len(game.moves) < MOST_PLIES:
        replied = game.play((await search(game, game.legal_moves, NODES)).move)
        if replied.outcome:
            break
        move, _ = await search(replied, replied.legal_moves, FINDING_NODES // 2)
        if not (move.captured or await _only_way(search, replied, move, goal)):
            break
        game = replied.play(move)
    return game.moves


async def _at_the_end(search: Search, end: Game, solver: Color) -> tuple[float, Move | None]:
    """The solver's chances, and the best defence."""
    if end.outcome:
        return 0.5 if end.outcome.winner is None else float(end.outcome.winner is solver), None
    defence, chances = await search(end, end.legal_moves, FINDING_NODES // 2)
    return 1 - chances, defence


async def check(search: Search, start: Game, line: tuple[Move, ...], goal: str | None) -> Findings:
    """The line is judged by where it ends, so a combination too deep to see still passes."""
    whole = start.after(*line)
    final, defence = await _at_the_end(search, whole, start.turn)
    goal = goal or await _goal(search, start, line[0], final)
    second: tuple[Move, ...] = ()
    for ply, move in enumerate(line):
        if (second and not ply % 2) or not (other := await _other(search, whole.at(ply), move)):
            continue
        if ply % 2 and 1 - other.chances < MISSED[goal]:
            # A quick search may only have missed a second combination.
            other = await search(whole.at(ply), [other.move], FINDING_NODES)
            if 1 - other.chances < MISSED[goal]:
                return Findings(goal, second, (*line[:ply], other.move))
        elif not ply % 2 and other.chances >= REACHED[goal]:
            second = (*line[:ply], other.move)
    if final >= MISSED[goal]:
        return Findings(goal, second)
    return Findings(goal, second, (*line, defence) if defence else (), fails=not defence)
