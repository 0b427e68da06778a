"""Reading a tournament's sheet, and saving the step from one sheet to the next."""

from collections.abc import Sequence

from data.games.state import CalledOff
from data.sql import Sql
from data.tournaments.state import Bulletin, Entrant, Pairing, Result, Tournament, TournamentInfo
from engine import Ending
from engine.rating import CENTRE
from engine.variants import VARIANTS

UNDER_WAY = "stage IN ('open', 'running')"
ENTRANTS = """
    SELECT id, entrants.user_id, entrants.name, seed, withdrawn, won, absentee,
        coalesce(value, ?) AS rating
    FROM entrants LEFT JOIN ratings
        ON ratings.user_id = entrants.user_id AND guild_id = ? AND variant = ?
    WHERE tournament_id = ? ORDER BY id
"""
# ?2 is the colour that starts.
PAIRINGS = f"""
    SELECT round, place, leg, first, second, pairings.ballot, result, pairings.id,
        games.id AS game_id, boards.channel_id AS thread_id, paused,
        CASE WHEN ended_at IS NULL THEN NULL
            WHEN called_off = '{CalledOff.ABSENT}' THEN '{Result.BOTH_ABSENT}'
            WHEN reason IS NULL THEN '{Result.VOID}'
            WHEN winner IS NULL THEN '{Result.DRAW}'
            WHEN reason = '{Ending.FORFEIT}' AND winner = ?2 THEN '{Result.SECOND_ABSENT}'
            WHEN reason = '{Ending.FORFEIT}' THEN '{Result.FIRST_ABSENT}'
            WHEN winner = ?2 THEN '{Result.FIRST}' ELSE '{Result.SECOND}' END AS reported
    FROM pairings LEFT JOIN fixtures ON pairing_id = pairings.id
        LEFT JOIN games ON games.id = fixtures.game_id LEFT JOIN boards ON boards.game_id = games.id
    WHERE pairings.tournament_id = ?1 ORDER BY round, place, leg
"""
THEIRS = "FROM entrants JOIN tournaments ON tournaments.id = tournament_id WHERE user_id = ?"
STORED = {
    "entrants": Entrant._fields[: Entrant._fields.index("rating")],
    "pairings": Pairing._fields[: Pairing._fields.index("game_id")],
    "bulletins": Bulletin._fields,
}


def get(db: Sql, tournament_id: int) -> TournamentInfo | None:
    return db.one(TournamentInfo, "SELECT * FROM tournaments WHERE id = ?", tournament_id)


def load(db: Sql, tournament_id: int) -> Tournament | None:
    with db.snapshot():
        if not (found := get(db, tournament_id)):
            return None
        entrants = db.all(Entrant, ENTRANTS, CENTRE, found.guild_id, found.variant, found.id)
        pairings = db.all(Pairing, PAIRINGS, found.id, VARIANTS[found.variant].first)
        query = "SELECT kind, round, id FROM bulletins WHERE tournament_id = ? ORDER BY id"
        bulletins = db.all(Bulletin, query, found.id)
    return Tournament(found, tuple(entrants), tuple(pairings), tuple(bulletins))


def add(db: Sql, info: TournamentInfo) -> TournamentInfo:
    return db.added("tournaments", info)


def save(db: Sql, before: Tournament, after: Tournament) -> None:
    """Only what differs is written, so that a name erased meanwhile stays erased."""
    old, new = vars(before.info), vars(after.info)
    changes = {name: value for name, value in new.items() if value != old[name]}
    db.update("tournaments", changes | {"revision": old["revision"] + 1}, id=old["id"])
    for table in STORED:
        _save_rows(db, table, old["id"], getattr(before, table), getattr(after, table))


Rows = Sequence[Entrant | Pairing | Bulletin]


def _save_rows(db: Sql, table: str, tournament_id: int, before: Rows, after: Rows) -> None:
    known = {row.id: row for row in before}
    for gone in known.keys() - {row.id for row in after}:
        db.run(f"DELETE FROM {table} WHERE id = ?", gone)
    for row in (each for each in after if each != known.get(each.id)):
        values = {name: getattr(row, name) for name in STORED[table]}
        if not row.id:
            db.add(table, values | {"tournament_id": tournament_id})
        elif changes := {k: v for k, v in values.items() if v != getattr(known[row.id], k)}:
            db.update(table, changes, id=row.id)


def under_way_in(db: Sql, channel_id: int) -> TournamentInfo | None:
    query = f"SELECT * FROM tournaments WHERE channel_id = ? AND {UNDER_WAY}"
    return db.one(TournamentInfo, query, channel_id)


def of_channel(db: Sql, channel_id: int) -> int | None:
    """A channel's latest tournament, or that of a game's thread."""
    query = """
        SELECT max(id) FROM tournaments WHERE channel_id = ?1 UNION ALL
        SELECT max(tournament_id) FROM boards JOIN fixtures USING (game_id) WHERE channel_id = ?1
    """
    return next(filter(None, db.column(query, channel_id)), None)


def count(db: Sql, guild_id: int) -> int:
    return int(db.value("SELECT count(*) FROM tournaments WHERE guild_id = ?", guild_id))


def page(db: Sql, guild_id: int, limit: int, offset: int = 0) -> list[TournamentInfo]:
    """Those under way first, and then the latest."""
    order = f"ORDER BY {UNDER_WAY} DESC, id DESC LIMIT ? OFFSET ?"
    query = f"SELECT * FROM tournaments WHERE guild_id = ? {order}"
    return db.all(TournamentInfo, query, guild_id, limit, offset)


def unsettled(db: Sql) -> list[TournamentInfo]:
    return db.all(TournamentInfo, "SELECT * FROM tournaments WHERE NOT settled")


def unsettle(db: Sql, tournament_id: int) -> None:
    db.update("tournaments", {"settled": False}, id=tournament_id)


def entered_by(db: Sql, user_id: int) -> list[TournamentInfo]:
    query = f"SELECT tournaments.* {THEIRS} AND NOT withdrawn AND {UNDER_WAY}"
    return db.all(TournamentInfo, query, user_id)


def won_by(db: Sql, guild_id: int, user_id: int) -> list[str]:
    """Their names, the latest first."""
    query = (
        f"SELECT tournaments.name {THEIRS} AND won AND +guild_id = ? ORDER BY tournament_id DESC"
    )
    return db.column(query, user_id, guild_id)


def may_open(db: Sql, pairing_id: int) -> bool:
    """Whether its game is still wanted, and both its players are still in."""
    query = """
        SELECT count(*) FROM pairings JOIN tournaments ON tournaments.id = pairings.tournament_id
            JOIN entrants ON entrants.id IN (first, second)
        WHERE pairings.id = ? AND result IS NULL AND stage = 'running' AND NOT paused
            AND NOT withdrawn
    """
    return bool(db.value(query, pairing_id) == 2)


def strays(db: Sql, tournament_id: int) -> list[int]:
    """Live games whose pairing was undone."""
    query = """SELECT id FROM fixtures JOIN games ON id = game_id
               WHERE tournament_id = ? AND pairing_id IS NULL AND ended_at IS NULL"""
    return db.column(query, tournament_id)


def lagging(db: Sql) -> list[int]:
    cards = db.column("SELECT id FROM tournaments WHERE shown < revision")
    return cards + db.column("SELECT tournament_id FROM bulletins")


def note_card(db: Sql, tournament_id: int, revision: int, message_id: int | None) -> None:
    db.update("tournaments", {"shown": revision, "message_id": message_id}, id=tournament_id)


def remove_bulletin(db: Sql, bulletin_id: int) -> None:
    db.run("DELETE FROM bulletins WHERE id = ?", bulletin_id)


def erase(db: Sql, user_id: int) -> None:
    """Their lines stay in the tables, with no name, and the cards are drawn again."""
    theirs = "id IN (SELECT tournament_id FROM entrants WHERE user_id = ?1)"
    named = f"{theirs} OR ?1 IN (organiser_id, canceller_id)"
    db.run(f"UPDATE tournaments SET revision = revision + 1 WHERE {named}", user_id)
    db.run("UPDATE entrants SET user_id = NULL, name = '' WHERE user_id = ?", user_id)
    for role in ("organiser", "canceller"):
        db.update(
            "tournaments", {f"{role}_id": None, f"{role}_name": ""}, **{f"{role}_id": user_id}
        )


def lose_card(db: Sql, tournament_id: int) -> None:
    """While the tournament lasts, it is posted again."""
    shown = f"iif({UNDER_WAY}, revision - 1, revision)"
    db.run(f"UPDATE tournaments SET message_id = NULL, shown = {shown} WHERE id = ?", tournament_id)
