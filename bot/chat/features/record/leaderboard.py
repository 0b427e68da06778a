"""The leaderboard."""

from functools import partial

from bot.chat.features.record.taps import Listing, TurnLeaderboard, TurnWorld
from bot.chat.kit.controls import pager
from bot.chat.kit.post import Post, lines, literal
from bot.club.puzzles.choice import LADDER
from bot.club.ratings import ESTABLISHED_AFTER, Leaderboard
from bot.locales import Words
from data.ratings import Standing

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def record(words: Words, standing: Standing) -> str:
    rating = f"{round(standing.value)}{'' if standing.established else '?'}"
    key = "puzzle-results" if standing.variant.startswith(LADDER) else "results"
    results = words(key, wins=standing.wins, draws=standing.draws, losses=standing.losses)
    return f"**{rating}** · {results}"


def leaderboard_post(words: Words, board: Leaderboard) -> Post:
    rows = [
        f"{MEDALS.get(rank, f'`{rank}.`')} {literal(standing.name)} · {record(words, standing)}"
        for rank, standing in board.ranked
    ]
    own = board.own and words(
        "leaderboard-own",
        player=literal(board.own[1].name),
        rank=board.own[0],
        record=record(words, board.own[1]),
    )
    provisional = any(not standing.established for _, standing in board.ranked)
    empty = "puzzles-empty" if board.variant.startswith(LADDER) else "leaderboard-empty"
    title = "world-title" if board.world else "leaderboard-title"
    text = lines(
        "### " + words(title, variant=words(f"variant-{board.variant}")),
        *(rows or [words("world-empty" if board.world else empty)]),
        own and f"\n{own}",
        "-# " + words("leaderboard-provisional", games=ESTABLISHED_AFTER) if provisional else None,
        "-# " + words("world-about") if board.world else None,
    )
    turn_to = partial(TurnWorld if board.world else TurnLeaderboard, board.variant)
    listing = [
        Listing(board.variant, said).button(words(f"listed-{said}")) for said in ("yes", "no")
    ]
    return Post(text, [pager(words, board.page, turn_to), listing if board.world else []])
