"""A puzzle as its solver sees it, and the puzzle of the day as a channel does."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle as Style

from bot.chat.kit import controls, phrases
from bot.chat.kit.post import Control, Post, clip, lines, literal, timestamp
from bot.chat.study.taps import (
    AnalysePuzzle,
    GiveUp,
    NextPuzzle,
    PuzzleHint,
    PuzzleMove,
    SolveDaily,
    SolveProblem,
)
from bot.club.common import DAY
from bot.club.games.wording import played
from bot.club.study import puzzle_wording
from bot.club.study.attempts import Solving
from bot.locales import Words
from data.study.dailies import Daily
from data.study.own_puzzles import SHOT
from data.study.puzzles import OPEN, SOLVED
from engine.puzzles import collection
from render.scene import Scene

LONGEST_SOLUTION = 1000


def _open_post(words: Words, solving: Solving, link: list[Control], note: str | None) -> Post:
    attempt, game = solving.attempt, solving.game
    scene, ids = Scene.of(game, game.turn, plies=2), (attempt.id, attempt.ply)
    reply = played(words, game, attempt.ply - 1, words("puzzle-opponent")) if attempt.ply else None
    helps = [PuzzleHint(*ids).button(words("button-hint")), GiveUp(*ids).button(words("give-up"))]
    rows = [
        *controls.moves(words, scene, game.legal_moves, partial(PuzzleMove, *ids)),
        link + helps,
    ]
    text = lines(note, reply, puzzle_wording.prompt(words, solving))
    return Post(text, rows, [phrases.picture(words, game, scene)])


def _closed_post(words: Words, solving: Solving) -> Post:
    attempt, puzzle, game = solving.attempt, solving.puzzle, solving.game
    scene, solved = Scene.of(game, puzzle.after(0).turn), attempt.state == SOLVED
    if not solved:
        scene = scene.advising(puzzle.after(attempt.ply + 1).moves[-1])
    onward = SolveProblem(solving.within.id) if solving.within else NextPuzzle(puzzle.variant)
    row = [onward.button(words("next-puzzle"), Style.primary)] if solving.more else []
    row.append(AnalysePuzzle(attempt.id).button(words("button-analyse")))
    solution = words("puzzle-solution", line=clip(phrases.line(puzzle.written), LONGEST_SOLUTION))
    text = lines(words("puzzle-solved") if solved else None, solution)
    return Post(text, [row], [phrases.picture(words, game, scene)])


def solving_post(words: Words, solving: Solving, link: list[Control], note: str | None) -> Post:
    is_open = solving.attempt.state == OPEN
    post = _open_post(words, solving, link, note) if is_open else _closed_post(words, solving)
    score = puzzle_wording.score(words, solving)
    title = puzzle_wording.title(words, solving, literal)
    return replace(post, text=lines(f"🧩 **{title}**", post.text, score and f"-# {score}"))


def hint(words: Words, solving: Solving) -> str:
    game = solving.puzzle.after(solving.attempt.ply + 1)
    return words("puzzle-hint", square=game.variant.label(game.moves[-1].path[0]))


def daily_text(words: Words, daily: Daily, solvers: int | None) -> str:
    start = collection(daily.variant)[daily.puzzle_id].after(0)
    noon = timestamp((daily.day + 0.5) * DAY, "D")
    return lines(
        words("daily-title", date=noon, variant=words(f"variant-{daily.variant}")),
        puzzle_wording.task(words, start, SHOT),
        None if solvers is None else words("daily-solvers", count=solvers),
    )


def daily_post(words: Words, daily: Daily, solvers: int) -> Post:
    game = collection(daily.variant)[daily.puzzle_id].after(0)
    solve = SolveDaily(daily.variant, daily.puzzle_id).button(words("daily-solve"), Style.primary)
    picture = phrases.picture(words, game, Scene.of(game, game.turn))
    return Post(daily_text(words, daily, solvers), [[solve]], [picture])
