"""Moves and endings in a live game."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.services import ladder
from bot.services.common import MoveRefused, Place, Player, Refusal
from bot.services.core import Core
from data import games
from data.games import Match
from data.sql import Sql
from engine import Color, MoveError, Outcome


async def latest(core: Core, place: Place) -> Match:
    match = await games.latest(core.store.read, place.channel_id)
    if not match:
        raise Refusal("no-game")
    return match


@asynccontextmanager
async def seated(core: Core, place: Place, player: Player) -> AsyncIterator[tuple[Match, Color]]:
    """The channel's live game and the player's side in it, under the channel's lock."""
    async with core.lock(place.channel_id):
        match = await latest(core, place)
        if not match.row.live:
            raise Refusal("no-game")
        color = match.row.color_of(player.id)
        if not color:
            raise Refusal("not-playing")
        yield match, color


async def move(core: Core, place: Place, player: Player, text: str) -> Match:
    async with seated(core, place, player) as (match, color):
        if color is not match.game.turn:
            raise Refusal("not-your-turn", side=color.other)
        try:
            game = match.game.play(text)
        except MoveError as error:
            raise MoveRefused(match, error) from None
        core.throttle.refund(player.id)  # fast play is no flood
        match = Match(match.row, game)
        async with core.store.transaction() as db:
            await games.add_last_move(db, match.row.id, game)
            return await finish(core, db, match, game.outcome) if game.outcome else match


async def resign(core: Core, place: Place, player: Player) -> Match:
    async with seated(core, place, player) as (match, color), core.store.transaction() as db:
        outcome = match.game.resign(color).outcome if match.game.moves else None
        return await finish(core, db, match, outcome)


async def channel_deleted(core: Core, channel_id: int) -> None:
    """Nobody can go on playing there: keep the game in the record, with no result."""
    async with core.lock(channel_id):
        match = await games.latest(core.store.read, channel_id)
        if match and match.row.live:
            async with core.store.transaction() as db:
                await finish(core, db, match, None)


async def finish(core: Core, db: Sql, match: Match, outcome: Outcome | None) -> Match:
    """Write the result and both ratings in the caller's transaction. No outcome is an abort."""
    changes: dict[str, Any] = {"ended_at": core.now()}
    if outcome:
        changes |= {"winner": outcome.winner, "reason": outcome.reason}
        if match.row.rated:
            changes |= await ladder.rate(db, match.row, outcome, core.now())
    row = await games.update(db, match.row, **changes)
    return Match(row, match.game.ended(outcome) if outcome else match.game)


async def note_board(core: Core, match: Match, message_id: int) -> int | None:
    """Remember where the board was posted, and return the message that it replaces."""
    async with core.store.jotting() as db:
        return await games.swap_message(db, match.row.id, message_id)
