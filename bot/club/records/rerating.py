"""Ratings put right: after a corrected result, or after games that should not have counted."""

from dataclasses import replace

from bot.club.records.ratings import ESTABLISHED_AFTER, current, has_rated_result, rate, scored
from data.games.state import GameState
from data.records import ratings
from data.records.ratings import Standing
from data.sql import Sql
from engine import Color


async def _as_it_was(db: Sql, state: GameState, color: Color) -> Standing:
    seat = state.seat(color)
    now = await ratings.get(db, state.guild_id, state.variant, seat.id or 0)
    if earlier := await ratings.before(db, state.id, now):
        return earlier
    # Of a game from format 1, or of an erased player, at most the rating is known.
    return replace(now, value=seat.rating - (seat.change or 0)) if seat.rating else now


def _recounted(standing: Standing, score: float, step: int) -> Standing:
    tally = {1: "wins", 0.5: "draws", 0: "losses"}[score]
    standing = replace(standing, **{tally: getattr(standing, tally) + step})
    return replace(standing, established=standing.games >= ESTABLISHED_AFTER)


async def rerate(db: Sql, before: GameState, after: GameState) -> GameState:
    """Rate a result. A corrected one is rated again from the ratings of its day.

    Today's ratings then move by the difference, and later games keep the changes that they gave.
    """
    if not before.counted:
        return await rate(db, after)
    when, still = before.ended_at or 0, has_rated_result(after)
    earlier = {color: await _as_it_was(db, before, color) for color in Color}
    seats = {color: before.seat(color)._replace(rating=None, change=None) for color in Color}
    for color, seat in seats.items():
        if seat.id is None:
            continue
        standing = await ratings.get(db, before.guild_id, before.variant, seat.id)
        standing, redone = _recounted(standing, before.score(color), -1), earlier[color]
        if still:
            score = after.score(color)
            redone = scored(redone, seat.name, current(earlier[color.other], when), score, when)
            standing = _recounted(standing, score, 1)
            seats[color] = seat._replace(
                rating=redone.value, change=redone.value - earlier[color].value
            )
        difference = (seats[color].change or 0) - (before.seat(color).change or 0)
        if standing.played_at == when:  # it is their latest, so its certainty can be put right too
            certainty = ("deviation", "volatility", "played_at")
            standing = replace(standing, **{name: getattr(redone, name) for name in certainty})
        keep = ratings.put if standing.games else ratings.remove
        await keep(db, replace(standing, value=standing.value + difference))
    return replace(after, white=seats[Color.WHITE], black=seats[Color.BLACK])


async def refund(db: Sql, guild_id: int, taker_id: int, arbiter_id: int) -> int:
    """Undo the rating changes of each game in which a player took points. Returns those points."""
    refunded = 0.0
    for game_id, variant, changes in await ratings.taken_by(db, guild_id, taker_id):
        if arbiter_id in changes:
            continue
        for user_id, change in changes.items():
            standing = await ratings.get(db, guild_id, variant, user_id)
            await ratings.put(db, replace(standing, value=standing.value - change))
            refunded -= min(change, 0)
        await ratings.cancel_changes(db, game_id)
    return round(refunded)
