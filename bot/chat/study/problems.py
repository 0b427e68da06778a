"""`/study problem`. Solving one is the same as solving a puzzle."""

from collections.abc import Sequence
from typing import Annotated

import discord

from bot.chat.kit import phrases
from bot.chat.kit.call import Call
from bot.chat.kit.commands import OneOf, command, on
from bot.chat.kit.options import VariantName
from bot.chat.kit.post import Post, clip, lines, literal
from bot.chat.kit.progress import Progress
from bot.chat.study import problem_views
from bot.chat.study.puzzles import PuzzleDesk
from bot.chat.study.taps import PostProblem, SolveProblem, Solvers, WithdrawProblem
from bot.club.common import Refusal, require_server
from bot.club.servers import Servers
from bot.club.study.library import Library
from bot.club.study.problems import Problems
from bot.club.study.puzzles import Puzzles
from bot.club.study.solutions import BadSolution, Given
from data.study.own_puzzles import DRAW, WIN
from engine import PdnError

Goal = Annotated[str, OneOf("drill-goal", (WIN, DRAW))]


class ProblemCommands:
    def __init__(
        self,
        servers: Servers,
        library: Library,
        problems: Problems,
        puzzles: Puzzles,
        desk: PuzzleDesk,
    ) -> None:
        self._servers = servers
        self._library = library
        self._problems = problems
        self._puzzles = puzzles
        self._desk = desk

    @command("study")
    async def problem(
        self,
        call: Call,
        position: str | None = None,
        solution: str | None = None,
        title: str | None = None,
        goal: Goal | None = None,
        variant: VariantName | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        require_server(call.place.guild_id)
        given: Sequence[Given | Refusal | PdnError]
        if file and not (position or solution):
            self._library.admit(call.player, file.size)
            await call.defer()
            given = await self._problems.read(call.player, await file.read(), variant)
        elif position and not file:
            name = self._servers.variant(call.place, variant)
            given = [await self._problems.typed(call.player, name, position, solution)]
        else:
            raise Refusal("position-or-file")
        if goal:
            given = [
                each._replace(goal=goal) if isinstance(each, Given) else each for each in given
            ]
        async with Progress(call, "problem-progress", lambda: self._problems.warm) as progress:
            asked = (call.place.guild_id, call.player, title or "", given)
            await call.reply_privately(
                problem_views.preview(call.words, await self._problems.draft(*asked, progress))
            )

    @on(BadSolution)
    async def explain_solution(self, call: Call, bad: BadSolution) -> None:
        game, words = bad.game, call.words
        number, move = game.move_number(len(game.moves)), literal(clip(bad.text, 40))
        where = words("solution-illegal", number=number, side=game.turn, move=move)
        why = (
            words("refused-game-over")
            if game.outcome
            else phrases.refused_move(words, game, bad.error)
        )
        await call.reply_privately(Post(lines(where, why)))

    @on(PostProblem)
    async def post(self, call: Call, tap: PostProblem) -> None:
        made, first = await self._problems.post(call.place.guild_id, call.player, tap.set_id)
        await call.update(problem_views.posted(call.words, made))
        await call.reply(problem_views.announcement(call.public_words, made, first))

    @on(WithdrawProblem)
    async def withdraw(self, call: Call, tap: WithdrawProblem) -> None:
        await self._problems.withdraw(call.place.guild_id, call.player, tap.set_id)
        await call.update(Post(call.words("problem-withdrawn")))

    @on(SolveProblem)
    async def solve(self, call: Call, tap: SolveProblem) -> None:
        solving = await self._puzzles.begin_problem(self._desk.solver(call), tap.set_id)
        await call.reply_privately(await self._desk.post(call, solving))

    @on(Solvers)
    async def solvers(self, call: Call, tap: Solvers) -> None:
        made, scores = await self._problems.scores(call.place.guild_id, call.player, tap.set_id)
        post = problem_views.solvers(call.words, made, scores, tap.page or 0)
        await (call.reply_privately if tap.page is None else call.update)(post)
