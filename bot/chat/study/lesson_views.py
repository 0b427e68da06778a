"""A lesson: its task, and what came of a move."""

import re

from discord import ButtonStyle as Style

from bot.chat.kit import controls, phrases
from bot.chat.kit.post import Control, Post, lines
from bot.chat.study.taps import FirstGame, LessonMove, OpenLesson
from bot.club.study.lessons import COURSES
from bot.locales import Words
from engine import Game
from render.scene import Scene


def _heading(words: Words, variant: str, number: int) -> str:
    course = COURSES[variant]
    title = words(f"lesson-{course[number].name}-title")
    return f"🎓 **{title}** · {number + 1}/{len(course)} · {words(f'variant-{variant}')}"


def _others(words: Words, variant: str) -> list[Control]:
    return [
        OpenLesson(name, 0).button(words(f"variant-{name}")) for name in COURSES if name != variant
    ]


def task(words: Words, variant: str, number: int, note: str | None = None) -> Post:
    lesson = COURSES[variant][number]
    game = lesson.game(variant)
    scene = Scene.of(game)
    paths = {text: [int(square) for square in re.findall(r"\d+", text)] for text in lesson.offered}
    moves = [
        LessonMove(variant, number, text).button(
            f"{controls.arrow(scene, path)} {text}", Style.primary
        )
        for text, path in sorted(paths.items(), key=lambda each: each[1])
    ]
    steps = [
        OpenLesson(variant, to).button(words(key))
        for key, to in (("previous", number - 1), ("lesson-skip", number + 1))
        if 0 <= to < len(COURSES[variant])
    ]
    text = lines(_heading(words, variant, number), words(f"lesson-{lesson.name}"), note)
    rows = [moves, steps + ([] if number else _others(words, variant))]
    return Post(text, rows, [phrases.picture(words, game, scene)])


def done(words: Words, variant: str, number: int, played: Game, *, computer: bool) -> Post:
    course = COURSES[variant]
    said = [_heading(words, variant, number), "✅ " + words(f"lesson-{course[number].name}-done")]
    if number + 1 < len(course):
        row = [OpenLesson(variant, number + 1).button(words("next"), Style.success)]
    else:
        said.append(words("lessons-over", side=played.variant.first))
        first_game = FirstGame(variant).button(words("lesson-play"), Style.success)
        row = [first_game] * computer + _others(words, variant)
    return Post(lines(*said), [row], [phrases.picture(words, played)])
