"""Ratings by server and variant, and the order that they give."""

from dataclasses import dataclass

from data.sql import Sql
from engine.rating import Rating

LADDER = "FROM ratings WHERE guild_id = ? AND variant = ?"


@dataclass(frozen=True, kw_only=True)
class Standing:
    guild_id: int
    variant: str
    user_id: int
    name: str = ""
    value: float = Rating.value
    deviation: float = Rating.deviation
    volatility: float = Rating.volatility
    wins: int = 0
    draws: int = 0
    losses: int = 0
    established: bool = False
    played_at: float = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


async def get(db: Sql, guild_id: int, variant: str, user_id: int) -> Standing:
    """A player's standing; a newcomer's if they have none."""
    found = await db.one(Standing, f"SELECT * {LADDER} AND user_id = ?", guild_id, variant, user_id)
    return found or Standing(guild_id=guild_id, variant=variant, user_id=user_id)


async def of_player(db: Sql, guild_id: int, user_id: int) -> list[Standing]:
    """The most played variant first."""
    query = "SELECT * FROM ratings WHERE user_id = ? AND guild_id = ?"
    return await db.all(Standing, f"{query} ORDER BY wins + draws + losses DESC", user_id, guild_id)


async def put(db: Sql, standing: Standing) -> None:
    await db.insert("ratings", vars(standing), replace=True)


async def count(db: Sql, guild_id: int, variant: str) -> int:
    return int(await db.value(f"SELECT count(*) {LADDER}", guild_id, variant))


async def page(db: Sql, guild_id: int, variant: str, limit: int, offset: int) -> list[Standing]:
    order = "ORDER BY established DESC, value DESC, user_id DESC LIMIT ? OFFSET ?"
    return await db.all(Standing, f"SELECT * {LADDER} {order}", guild_id, variant, limit, offset)


async def rank(db: Sql, of: Standing) -> int:
    query = f"SELECT count(*) {LADDER} AND (established, value, user_id) > (?, ?, ?)"
    ahead = await db.value(query, of.guild_id, of.variant, of.established, of.value, of.user_id)
    return int(ahead) + 1
