"""Ratings by server and variant, and the order that they give."""

from dataclasses import dataclass, replace

from data.sql import Sql
from engine.rating import Rating

WORLD = 0  # stands for a server, in games across servers and outside any
LISTED = -1  # a copy of those ratings for the players who ask, so that it ranks as a server does
LADDER = "FROM ratings WHERE guild_id = ? AND variant = ?"
BEFORE = ("value", "deviation", "volatility", "played_at")
COUNTS = "FROM rating_counts WHERE guild_id = ? AND variant = ?"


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


def get(db: Sql, guild_id: int, variant: str, user_id: int) -> Standing:
    """A player's standing; a newcomer's if they have none."""
    found = db.one(Standing, f"SELECT * {LADDER} AND user_id = ?", guild_id, variant, user_id)
    return found or Standing(guild_id=guild_id, variant=variant, user_id=user_id)


def of_player(db: Sql, guild_id: int, user_id: int) -> list[Standing]:
    """The most played variant first."""
    query = "SELECT * FROM ratings WHERE user_id = ? AND guild_id = ?"
    return db.all(Standing, f"{query} ORDER BY wins + draws + losses DESC", user_id, guild_id)


def remove(db: Sql, standing: Standing) -> None:
    db.run(
        f"DELETE {LADDER} AND user_id = ?", standing.guild_id, standing.variant, standing.user_id
    )


def put(db: Sql, standing: Standing) -> None:
    remove(db, standing)  # REPLACE would get past the trigger that counts ratings
    db.insert("ratings", vars(standing))
    if standing.guild_id == WORLD and is_listed(db, standing.user_id):
        put(db, replace(standing, guild_id=LISTED))


def is_listed(db: Sql, user_id: int) -> bool:
    return bool(db.value("SELECT 1 FROM listed WHERE user_id = ?", user_id))


def set_listed(db: Sql, user_id: int, listed: bool) -> None:
    db.run("DELETE FROM listed WHERE user_id = ?", user_id)
    db.run("DELETE FROM ratings WHERE user_id = ? AND guild_id = ?", user_id, LISTED)
    if listed:
        db.insert("listed", {"user_id": user_id})
        for standing in of_player(db, WORLD, user_id):
            put(db, standing)


def note_before(db: Sql, game_id: int, standing: Standing) -> None:
    kept = {name: getattr(standing, name) for name in ("user_id", *BEFORE)}
    db.insert("ratings_before", kept | {"game_id": game_id}, replace=True)


def before(db: Sql, game_id: int, standing: Standing) -> Standing | None:
    """The same standing, with the rating that it had before that game."""
    query = f"SELECT {', '.join(BEFORE)} FROM ratings_before WHERE game_id = ? AND user_id = ?"
    return db.one(lambda **then: replace(standing, **then), query, game_id, standing.user_id)


def taken_by(db: Sql, guild_id: int, user_id: int) -> list[tuple[int, str, dict[int, float]]]:
    """The games that raised a player's rating: id, variant, and each player's change."""
    query = """
        SELECT id, variant, white_id, white_change, black_id, black_change FROM games
        WHERE +guild_id = ?1
            AND ((white_id = ?2 AND white_change > 0) OR (black_id = ?2 AND black_change > 0))
    """
    return [
        (row[0], row[1], {who: change for who, change in (row[2:4], row[4:6]) if who})
        for row in db.run(query, guild_id, user_id)
    ]


def cancel_changes(db: Sql, game_id: int) -> None:
    for side in ("white", "black"):
        undone = f"{side}_rating = {side}_rating - {side}_change, {side}_change = 0"
        db.run(f"UPDATE games SET {undone} WHERE id = ? AND {side}_id IS NOT NULL", game_id)
    db.run("UPDATE games SET version = version + 1 WHERE id = ?", game_id)


def count(db: Sql, guild_id: int, variant: str) -> int:
    return int(db.value(f"SELECT total(players) {COUNTS}", guild_id, variant))


def populations(db: Sql, guild_id: int) -> dict[str, int]:
    """How many players each of a server's leaderboards has."""
    query = "SELECT variant, sum(players) FROM rating_counts WHERE guild_id = ? GROUP BY variant"
    return {variant: players for variant, players in db.run(query, guild_id) if players}


def page(db: Sql, guild_id: int, variant: str, limit: int, offset: int) -> list[Standing]:
    order = "ORDER BY established DESC, value DESC, user_id DESC LIMIT ? OFFSET ?"
    return db.all(Standing, f"SELECT * {LADDER} {order}", guild_id, variant, limit, offset)


def rank(db: Sql, of: Standing) -> int:
    """Those whose ratings round to the same number share a rank."""
    query = f"SELECT total(players) {COUNTS} AND (established, rating) > (?, round(?))"
    return int(db.value(query, of.guild_id, of.variant, of.established, of.value)) + 1
