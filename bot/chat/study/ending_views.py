"""The list of classic endings, and a drill of one."""

from functools import partial

from discord import ButtonStyle as Style

from bot.chat.kit import controls, phrases
from bot.chat.kit.post import Control, Post, lines
from bot.chat.kit.taps import option
from bot.chat.study.taps import EndingHint, EndingMove, ListEndings, OpenEnding, RestartEnding
from bot.club.games import wording
from bot.club.study import endings
from bot.club.study.endings import DRAW, Drilling
from bot.locales import Words
from engine import Move
from render.scene import Scene


def listing(words: Words, variant: str, passed: set[str]) -> Post:
    options = [
        option(
            ("✅ " if classic.name in passed else "") + words(f"classic-{classic.name}"),
            classic.name,
            words("drill-goal-draw" if classic.goal == DRAW else "drill-goal-win"),
        )
        for classic in endings.of_variant(variant)
    ]
    others = [
        ListEndings(name).button(words(f"variant-{name}"))
        for name in endings.VARIANTS
        if name != variant
    ]
    done = sum(classic.name in passed for classic in endings.of_variant(variant))
    text = words("drills-intro", variant=words(f"variant-{variant}"), done=done, count=len(options))
    return Post(text, [[OpenEnding().menu(words("drills-choose"), options)], others])


def drill(words: Words, drilling: Drilling, link: list[Control], hint: Move | None = None) -> Post:
    game, name, ply = drilling.game, drilling.classic.name, len(drilling.game.moves)
    replied = ply and game.turn is drilling.side
    scene = Scene.of(game, drilling.side, plies=2 if replied else 1)
    text = lines(
        f"🏁 **{words(f'classic-{name}')}**",
        "-# " + words(f"classic-{name}-idea"),
        wording.played(words, game, ply - 1, words("puzzle-opponent")) if replied else None,
        endings.status(words, drilling),
        None if drilling.over else wording.countdown(words, game),
        words("hint", move=game.variant.write(hint)) if hint else None,
    )
    again = RestartEnding(name).button(words("page-restart"), off=not ply)
    listed = partial(ListEndings(drilling.classic.variant).button, words("drills-all"))
    if drilling.over:
        rows = [[listed(Style.primary), again]]
    else:
        helps = [*link, EndingHint(name).button(words("button-hint")), again, listed()]
        rows = [
            *controls.moves(words, scene, game.legal_moves, partial(EndingMove, name, ply)),
            helps,
        ]
    return Post(text, rows, [phrases.picture(words, game, scene.advising(hint) if hint else scene)])
