"""The way to puzzles and problems, for the chat and the touch board alike."""

from collections.abc import Callable

from bot.club.common import Refusal
from bot.club.games.fair_play import FairPlay
from bot.club.study import attempts
from bot.club.study.attempts import Judged, Solver, Solving
from bot.club.study.puzzle_choice import nearest_variant
from bot.runtime.events import Event
from data.games.state import Place, Player
from data.store import Store
from data.study import trees
from data.study.puzzles import OPEN, SOLVED
from engine import Color, Tree


class Puzzles:
    def __init__(self, store: Store, fair_play: FairPlay, date: Callable[[], float]) -> None:
        self.solved: Event[Solving] = Event()
        self._store = store
        self._fair_play = fair_play
        self._date = date

    def solver(self, place: Place, player: Player) -> Solver:
        return Solver(place.guild_id, player, self._date())

    def in_progress(self, solver: Solver) -> Solving | None:
        return attempts.in_progress(self._store.read, solver)

    def look_up(self, solver: Solver, attempt_id: int) -> Solving:
        return attempts.look_up(self._store.read, solver, attempt_id)

    async def begin(self, solver: Solver, variant: str, puzzle_id: int) -> Solving:
        return await self._store.write(attempts.begin, solver, variant, puzzle_id)

    async def begin_next(self, solver: Solver, variant: str, *, strict: bool = True) -> Solving:
        variant = nearest_variant(variant)
        return await self._store.write(attempts.begin_next, solver, variant, strict=strict)

    async def begin_problem(self, solver: Solver, set_id: int) -> Solving:
        return await self._store.write(attempts.begin_problem, solver, set_id)

    async def _require_fair(self, solver: Solver, attempt_id: int) -> None:
        """A game can be started from a puzzle's position."""
        game = self.look_up(solver, attempt_id).game
        await self._fair_play.require_not_theirs(solver.player.id, game)

    async def try_move(self, solver: Solver, attempt_id: int, ply: int, text: str) -> Judged:
        await self._require_fair(solver, attempt_id)
        judged = await self._store.write(attempts.try_move, solver, attempt_id, ply, text)
        if judged.solving.attempt.state == SOLVED:
            self.solved.emit(judged.solving)
        return judged

    async def ask_help(
        self, solver: Solver, attempt_id: int, ply: int, *, give_up: bool
    ) -> Solving:
        await self._require_fair(solver, attempt_id)
        return await self._store.write(attempts.ask_help, solver, attempt_id, ply, give_up=give_up)

    def solution(self, solver: Solver, attempt_id: int) -> tuple[Tree, Color]:
        """Once it is over: with its author's variations and comments, and the solver's side."""
        solving = self.look_up(solver, attempt_id)
        if solving.attempt.state == OPEN:
            raise Refusal("puzzle-still-open")
        played = solving.puzzle.after(len(solving.puzzle.line))
        packed = solving.own and solving.own.tree
        return trees.unpack(packed) if packed else Tree(played), played.turn.other
