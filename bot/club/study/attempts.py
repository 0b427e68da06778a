"""Solving puzzles. The first wrong move, hint or surrender settles the rating, as does success.

Each function that takes `db` is one transaction. Only shipped puzzles are rated.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.club.common import DAY, HOUR, Refusal
from bot.club.records.ratings import current, scored
from bot.club.study import puzzle_choice
from bot.club.study.puzzle_choice import LADDER
from bot.club.study.solutions import just_won
from data.games.state import Player
from data.records import ratings
from data.sql import Sql
from data.study import own_puzzles, puzzles
from data.study.own_puzzles import SHOT, OwnPuzzle, ProblemSet
from data.study.puzzles import OPEN, SHOWN, SOLVED, Attempt
from engine import Game
from engine.puzzles import Puzzle, collection
from engine.rating import Rating

PUZZLE_DEVIATION = 150  # of its first rating, which is an estimate
FRESH_SECONDS = HOUR  # for this long after it is shown, a typed move may be meant for a puzzle
RETURN_DAYS = 3


class Solver(NamedTuple):
    guild_id: int
    player: Player
    date: float


@dataclass(frozen=True)
class Solving:
    attempt: Attempt
    puzzle: Puzzle  # with the rating that it has learned
    more: bool  # there is another for this solver, of the variant or in the set
    rating: float = 0  # the solver's
    streak: int = 0
    own: OwnPuzzle | None = None
    within: ProblemSet | None = None

    @property
    def game(self) -> Game:
        return self.puzzle.after(self.attempt.ply)

    @property
    def goal(self) -> str:
        return self.own.goal if self.own else SHOT


class Judged(NamedTuple):
    solving: Solving
    move: str
    right: bool


class MovedOn(Exception):
    """The solver is further on than the message that they used."""

    def __init__(self, solving: Solving) -> None:
        self.solving = solving


def _learned(db: Sql, puzzle: Puzzle) -> Rating:
    return puzzles.learned(db, puzzle.variant, puzzle.id) or Rating(puzzle.rating, PUZZLE_DEVIATION)


def _solving(db: Sql, attempt: Attempt) -> Solving:
    user_id, guild_id, variant = attempt.user_id, attempt.guild_id, attempt.variant
    if attempt.puzzle_id < 0 and (own := own_puzzles.get(db, -attempt.puzzle_id)):
        within = own_puzzles.get_set(db, own.set_id, guild_id) if own.set_id else None
        more = not within or own_puzzles.first_unfinished(db, within, user_id) is not None
        return Solving(attempt, own.puzzle, more, own=own, within=within)
    if attempt.puzzle_id < 0 or not (puzzle := collection(variant).get(attempt.puzzle_id)):
        raise Refusal("puzzle-gone")
    return Solving(
        attempt,
        puzzle._replace(rating=round(_learned(db, puzzle).value)),
        puzzles.count_over(db, user_id, guild_id, variant) < len(collection(variant)),
        ratings.get(db, guild_id, LADDER + variant, user_id).value,
        puzzles.streak(db, user_id, guild_id),
    )


def _shown(db: Sql, solver: Solver, attempt: Attempt) -> Solving:
    attempt = replace(attempt, seen_at=solver.date)
    puzzles.put(db, attempt)
    return _solving(db, attempt)


def in_progress(db: Sql, solver: Solver) -> Solving | None:
    """The puzzle that the player was last shown, if that was lately and it is still open."""
    last = puzzles.last_seen(db, solver.player.id, solver.guild_id)
    fresh = last and last.state == OPEN and solver.date - last.seen_at < FRESH_SECONDS
    return _solving(db, last) if last and fresh else None


def _attempt(db: Sql, solver: Solver, variant: str, puzzle_id: int, name: str = "") -> Attempt:
    guild_id, user_id = solver.guild_id, solver.player.id
    new = Attempt(guild_id=guild_id, user_id=user_id, variant=variant, puzzle_id=puzzle_id)
    return puzzles.same_attempt(db, new) or puzzles.add_attempt(db, replace(new, name=name))


def begin(db: Sql, solver: Solver, variant: str, puzzle_id: int) -> Solving:
    return _shown(db, solver, _attempt(db, solver, variant, puzzle_id))


def begin_next(db: Sql, solver: Solver, variant: str, *, strict: bool) -> Solving:
    key = puzzle_choice.choose(
        db, solver.guild_id, solver.player.id, variant, solver.date, strict=strict
    )
    attempt = _attempt(db, solver, *key)
    if puzzle_choice.is_due(attempt, solver.date):
        attempt = replace(attempt, ply=0, state=OPEN, due_at=None, returned=True, change=None)
    return _shown(db, solver, attempt)


def begin_problem(db: Sql, solver: Solver, set_id: int) -> Solving:
    """The first of the set that the solver has not finished, or else its last."""
    within = own_puzzles.get_set(db, set_id, solver.guild_id)
    if not (within and within.posted):
        raise Refusal("problem-gone")
    unfinished = own_puzzles.first_unfinished(db, within, solver.player.id)
    own = own_puzzles.get(db, unfinished or 0) or own_puzzles.problem(db, set_id, within.size)
    assert own
    return _shown(db, solver, _attempt(db, solver, own.variant, -own.id, solver.player.name))


def look_up(db: Sql, solver: Solver, attempt_id: int) -> Solving:
    attempt = puzzles.attempt(db, attempt_id)
    if not attempt or (attempt.user_id, attempt.guild_id) != (solver.player.id, solver.guild_id):
        raise Refusal("puzzle-gone")
    return _solving(db, attempt)


def _open(db: Sql, solver: Solver, attempt_id: int, ply: int) -> Solving:
    solving = look_up(db, solver, attempt_id)
    if (solving.attempt.state, solving.attempt.ply) != (OPEN, ply):
        raise MovedOn(solving)
    return solving


def _rate(db: Sql, solver: Solver, solving: Solving, *, clean: bool) -> float:
    """The solver and the puzzle play one game. Returns the solver's change."""
    attempt, puzzle = solving.attempt, solving.puzzle
    before = ratings.get(db, attempt.guild_id, LADDER + attempt.variant, attempt.user_id)
    against = _learned(db, puzzle)
    after = scored(before, solver.player.name, against, clean, solver.date)
    ratings.put(db, after)
    if not puzzles.settled_anywhere(db, attempt):  # or else they knew the answer
        learned = against.after([(current(before, solver.date), not clean)])
        puzzles.learn(db, puzzle.variant, puzzle.id, learned)
    return after.value - before.value


def _settled(db: Sql, solver: Solver, solving: Solving, *, clean: bool) -> Attempt:
    attempt = solving.attempt
    if attempt.due_at or not (clean or solving.within):  # the days count from its last move
        attempt = replace(attempt, due_at=solver.date + RETURN_DAYS * DAY)
    if attempt.clean is not None:
        return attempt
    if solving.own:
        return replace(attempt, clean=clean)
    place = puzzles.next_place(db, attempt.user_id, attempt.guild_id)
    change = _rate(db, solver, solving, clean=clean)
    return replace(attempt, clean=clean, change=change, settled=place)


def try_move(db: Sql, solver: Solver, attempt_id: int, ply: int, text: str) -> Judged:
    """A right move is answered by the opponent's."""
    solving = _open(db, solver, attempt_id, ply)
    line, game = solving.puzzle.line, solving.game
    played = game.play(text)
    won = just_won(played)
    right = won or played == game.play(line[ply])
    if not right:
        attempt = _settled(db, solver, solving, clean=False)
    elif ply + 1 < len(line) and not won:
        attempt = replace(solving.attempt, ply=ply + 2)
    else:
        attempt = replace(_settled(db, solver, solving, clean=True), ply=len(line), state=SOLVED)
    return Judged(_shown(db, solver, attempt), game.variant.write(played.moves[-1]), right)


def ask_help(db: Sql, solver: Solver, attempt_id: int, ply: int, *, give_up: bool) -> Solving:
    attempt = _settled(db, solver, _open(db, solver, attempt_id, ply), clean=False)
    return _shown(db, solver, replace(attempt, state=SHOWN) if give_up else attempt)
