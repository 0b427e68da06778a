"""The page of a puzzle or of a problem."""

from bot.club.common import Refusal
from bot.club.study import puzzle_wording
from bot.club.study.attempts import MovedOn, Solver, Solving
from bot.club.study.boards import Studies
from bot.club.study.passes import StudyPasses
from bot.club.study.puzzles import Puzzles
from bot.web import frames
from bot.web.study import exercises
from bot.web.study.desk import Visitor
from bot.web.study.exercises import Exercise
from data.study.puzzles import OPEN, SOLVED
from data.study_passes import BOARD, PUZZLE
from engine import MoveError


class PuzzlePage:
    def __init__(
        self, puzzles: Puzzles, studies: Studies, passes: StudyPasses, visitor: Visitor
    ) -> None:
        self._puzzles = puzzles
        self._studies = studies
        self._passes = passes
        self._visitor = visitor
        self._held, self._words, self._send = visitor.held, visitor.words, visitor.connection.send
        self._attempt_id = int(visitor.held.subject)

    @property
    def _solver(self) -> Solver:
        return self._puzzles.solver(self._held.place, self._held.player)

    def _shown(self, solving: Solving) -> Exercise:
        words, puzzle, state = self._words, solving.puzzle, solving.attempt.state
        over = state != OPEN
        ending = words("puzzle-solved" if state == SOLVED else "puzzle-shown")
        return Exercise(
            id=solving.attempt.id,
            game=puzzle.after(len(puzzle.line)) if over else solving.game,
            side=puzzle.after(0).turn,
            over=over,
            title=puzzle_wording.title(words, solving, str),
            player=self._held.name,
            opponent=words("puzzle-opponent"),
            status=ending if over else puzzle_wording.prompt(words, solving),
            note=puzzle_wording.score(words, solving),
            allowed=["analyse", *["another"] * solving.more] if over else ["hint", "solution"],
        )

    async def _tell(self, solving: Solving) -> None:
        await self._send(exercises.state(self._words, self._shown(solving)))

    async def open(self) -> None:
        solving = self._puzzles.look_up(self._solver, self._attempt_id)
        await self._send(exercises.introduction(self._words, self._shown(solving)))
        await self._tell(solving)

    async def take(self, frame: frames.Frame) -> None:
        if not isinstance(frame, frames.Action):
            raise frames.Malformed
        solving = self._puzzles.look_up(self._solver, self._attempt_id)
        try:
            if (frame.game, frame.revision) != (self._attempt_id, self._shown(solving).revision):
                raise MovedOn(solving)  # in the chat, or on another page
            await self._act(frame, solving)
        except MovedOn as moved:
            await self._tell(moved.solving)
        except MoveError:
            raise Refusal("move-not-legal") from None

    async def _act(self, action: frames.Action, solving: Solving) -> None:
        at = (self._solver, self._attempt_id, solving.attempt.ply)
        match action:
            case frames.Play(move=text):
                judged = await self._puzzles.try_move(*at, text)
                shown = map(self._shown, (solving, judged.solving))
                await exercises.tell_move(self._visitor.connection, self._words, *shown)
                if not judged.right:
                    await self._send(
                        exercises.taken_back(puzzle_wording.verdict(self._words, judged))
                    )
            case frames.Hint():
                await self._tell(await self._puzzles.ask_help(*at, give_up=False))
                move = solving.puzzle.after(solving.attempt.ply + 1).moves[-1]
                await self._send(exercises.hint(self._shown(solving), move.path[:1]))
            case frames.Ask(what="solution"):
                await self._tell(await self._puzzles.ask_help(*at, give_up=True))
            case frames.Ask(what="another"):
                await self._go_on(solving)
            case frames.Ask(what="analyse"):
                player = self._held.player
                study = await self._studies.of_tree(player, *self._puzzles.solution(*at[:2]))
                await self._visitor.lead_to(
                    await self._passes.issue(self._held.place, player, BOARD, study.id)
                )
            case _:
                raise frames.Malformed

    async def _go_on(self, last: Solving) -> None:
        if last.within:
            solving = await self._puzzles.begin_problem(self._solver, last.within.id)
        else:
            solving = await self._puzzles.begin_next(self._solver, last.puzzle.variant)
        self._attempt_id = solving.attempt.id
        await self._passes.point(self._held, PUZZLE, self._attempt_id)
        await self.open()
