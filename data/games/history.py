"""Games by player."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from data.admin import rulings
from data.games import games
from data.games.state import GameInfo, GameState, Place, Player
from data.lobby import challenges
from data.sql import Sql
from data.tournaments import tournaments

# ?1 is the server and ?2 the player. The + keeps SQLite on the indexes by player.
THEIRS = "+guild_id = ?1 AND (white_id = ?2 OR black_id = ?2)"

# Those, and their games across servers that they play from this one.
FROM_HERE = """(white_id = ?2 OR black_id = ?2) AND (+guild_id = ?1 OR EXISTS (
    SELECT 1 FROM boards WHERE game_id = id AND boards.guild_id = ?1
    AND side = CASE white_id WHEN ?2 THEN 'white' ELSE 'black' END
))"""

# The tables whose rows belong to one user alone.
PERSONAL = ("ratings", "uploads", "attempts", "passes", "listed", "inboxes", "studies", "drills",
            "problem_sets", "own_puzzles", "study_passes")  # fmt: skip


class Played(NamedTuple):
    variant: str
    result: str  # win, draw or loss
    opponent_id: int | None
    rating: float | None


def results(db: Sql, guild_id: int, user_id: int) -> list[Played]:
    """Against people, oldest first."""
    query = f"""
        SELECT variant,
            CASE WHEN winner IS NULL THEN 'draw'
                 WHEN (winner = 'white') = (white_id IS ?2) THEN 'win' ELSE 'loss' END AS result,
            CASE WHEN white_id = ?2 THEN black_id ELSE white_id END AS opponent_id,
            CASE WHEN white_id = ?2 THEN white_rating ELSE black_rating END AS rating
        FROM games WHERE {THEIRS} AND reason != 'forfeit' AND level IS NULL ORDER BY ended_at, id
    """
    return db.all(Played, query, guild_id, user_id)


def level_beaten(db: Sql, guild_id: int, user_id: int) -> int | None:
    won = "(winner = 'white') = (white_id IS ?2) AND start_fen IS NULL"
    query = f"SELECT max(level) FROM games WHERE {THEIRS} AND {won}"
    level: int | None = db.value(query, guild_id, user_id)
    return level


def solo_results(db: Sql, last: GameInfo, count: int) -> list[tuple[int, bool | None]]:
    """The level of that game and of its player's previous ones like it, and whether they won."""
    query = f"""
        SELECT level, (winner = 'white') = (white_id IS ?2) FROM games
        WHERE {THEIRS} AND level AND reason IS NOT NULL AND start_fen IS NULL
        AND variant = ?3 AND +id <= ?4 ORDER BY +id DESC LIMIT ?5
    """
    asked = (last.guild_id, last.seat(last.bottom).id, last.variant, last.id, count)
    return [(level, won) for level, won in db.run(query, *asked)]


def count(db: Sql, guild_id: int, user_id: int, *, all_live: bool) -> int:
    live, ended = _listed(all_live)
    query = f"SELECT (SELECT count(*) {live}) + (SELECT count(*) {ended})"
    return int(db.value(query, guild_id, user_id))


def _listed(all_live: bool) -> tuple[str, str]:
    """A player's live games, here or on every server, and those that ended here."""
    live = "(white_id = ?2 OR black_id = ?2)" if all_live else FROM_HERE
    return (
        f"FROM games WHERE {live} AND +ended_at IS NULL",
        f"FROM games WHERE {FROM_HERE} AND ended_at IS NOT NULL",
    )


def page(
    db: Sql, guild_id: int, user_id: int, limit: int, offset: int, *, all_live: bool
) -> list[GameState]:
    """Live games first, led by those where the player is to move; then the most recently ended."""
    playing, ended = _listed(all_live)
    live = readable(db, db.column(f"SELECT id {playing} ORDER BY wake_at", guild_id, user_id))
    live.sort(key=lambda state: state.mover.id != user_id)
    listed = live[offset : offset + limit]
    query = f"SELECT id {ended} ORDER BY ended_at DESC, id DESC LIMIT ?3 OFFSET ?4"
    rest = (limit - len(listed), max(offset - len(live), 0))
    return listed + readable(db, db.column(query, guild_id, user_id, *rest))


def readable(db: Sql, game_ids: Sequence[int]) -> list[GameState]:
    found = []
    for game_id in game_ids:
        with suppress(games.Unreadable):
            found.append(games.get(db, game_id))
    return list(filter(None, found))


def recent(db: Sql, place: Place, limit: int) -> list[GameInfo]:
    """The latest games shown in a server; outside one, in that conversation."""
    ids, key = "SELECT game_id FROM boards WHERE channel_id = ?1", place.channel_id
    if place.guild_id:
        apart = "SELECT game_id FROM boards WHERE guild_id = ?1 AND side IS NOT NULL"
        ids, key = f"SELECT id FROM games WHERE guild_id = ?1 UNION {apart}", place.guild_id
    found = []
    query = f"SELECT * FROM games WHERE id IN ({ids} ORDER BY 1 DESC LIMIT ?2) ORDER BY id DESC"
    for row in db.run(query, key, limit):
        with suppress(*games.DAMAGE):
            found.append(GameInfo(**games.info_fields(row)))
    return found


def rated_since(db: Sql, guild_id: int, pair: tuple[int, int], since: float) -> int:
    """Rated games between two players that are live, or ended with a result since then.

    Nothing is kept of an erased player. So a game against one counts for any opponent who could be
    that player come back: one with no earlier game on this server.
    """
    query = """
        SELECT count(*) FROM games AS played
        WHERE +guild_id = ?1 AND (white_id IN (?2, ?3) OR black_id IN (?2, ?3)) AND rated
        AND (ended_at IS NULL OR (reason IS NOT NULL AND ended_at > ?4))
        AND (
            (white_id IN (?2, ?3) AND black_id IN (?2, ?3))
            OR ((white_id IS NULL OR black_id IS NULL) AND NOT EXISTS (
                SELECT 1 FROM games, (
                    SELECT CASE coalesce(played.white_id, played.black_id)
                           WHEN ?2 THEN ?3 ELSE ?2 END AS other
                )
                WHERE +guild_id = ?1 AND (white_id = other OR black_id = other) AND +id < played.id
            ))
        )
    """
    return int(db.value(query, guild_id, *pair, since))


def finished(db: Sql, guild_id: int, user_id: int | None) -> list[int]:
    """A server's games between people, or one player's there, the oldest first."""
    whose = THEIRS if user_id else "guild_id = ?1 AND ?2 IS NULL"
    query = f"SELECT id FROM games WHERE {whose} AND +ended_at IS NOT NULL AND level IS NULL"
    return db.column(f"{query} ORDER BY id", guild_id, user_id)


def live_games(db: Sql, user_id: int) -> list[int]:
    query = "SELECT id FROM games WHERE (white_id = ?1 OR black_id = ?1) AND +ended_at IS NULL"
    return db.column(query, user_id)


def opponents(db: Sql, user_id: int, channel_id: int) -> list[Player]:
    """The people that they have played: those met in this channel first, the latest first."""
    query = """
        SELECT CASE white_id WHEN ?1 THEN black_id ELSE white_id END AS id,
               CASE white_id WHEN ?1 THEN black_name ELSE white_name END AS name
        FROM games WHERE (white_id = ?1 OR black_id = ?1) AND +white_id AND +black_id
        AND level IS NULL
        ORDER BY EXISTS (SELECT 1 FROM boards WHERE game_id = games.id AND channel_id = ?2) DESC,
            games.id DESC
    """
    return db.all(Player, query, user_id, channel_id)


def erase(db: Sql, user_id: int) -> None:
    """Take a player out of everything. Their opponents keep the games, and their own ratings."""
    theirs = "SELECT id FROM games WHERE white_id = ?1 OR black_id = ?1"
    db.run(
        f"UPDATE boards SET caption = NULL WHERE game_id IN ({theirs}) AND caption > ''", user_id
    )
    db.run(f"DELETE FROM ratings_before WHERE user_id = ?1 AND game_id IN ({theirs})", user_id)
    # The channel of a solo game outside a server can be their own inbox.
    db.run(f"DELETE FROM games WHERE id IN ({theirs}) AND +guild_id = 0 AND level", user_id)
    rulings.erase(db, user_id)
    tournaments.erase(db, user_id)
    for side in ("white", "black"):
        blank = f"{side}_id = NULL, {side}_name = '', {side}_rating = NULL, {side}_change = NULL"
        db.run(f"UPDATE games SET {blank} WHERE {side}_id = ? AND ended_at IS NOT NULL", user_id)
    db.run("UPDATE games SET aborter_id = NULL, aborter_name = NULL WHERE aborter_id = ?", user_id)
    challenges.remove_all_of(db, user_id)
    for table in PERSONAL:
        db.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
