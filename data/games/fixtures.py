"""A game's place in a match or a tournament."""

from data.games.state import Fixture
from data.sql import Sql

STORED = Fixture._fields[: Fixture._fields.index("event")]
# Colours alternate, so who was White in an earlier game is told by its number.
EARLIER = """
    SELECT total(iif(winner IS NULL, 1, 2 * ((winner = 'white') = (number % 2 = ?2 % 2)))),
        2 * count(*)
    FROM fixtures JOIN games ON id = game_id
    WHERE (game_id = ?1 OR match_id = ?1) AND number < ?2 AND reason IS NOT NULL
"""


def add(db: Sql, game_id: int, fixture: Fixture) -> None:
    db.insert("fixtures", {"game_id": game_id} | {name: getattr(fixture, name) for name in STORED})


def of(db: Sql, game_id: int) -> Fixture:
    query = f"""
        SELECT {", ".join(f"fixtures.{name}" for name in STORED)}, coalesce(name, '') AS event
        FROM fixtures LEFT JOIN tournaments ON id = tournament_id WHERE game_id = ?
    """
    (fixture,) = db.all(Fixture, query, game_id)
    if fixture.match_id:
        ((white, both),) = db.run(EARLIER, fixture.match_id, fixture.number)
        return fixture._replace(white=int(white), black=int(both - white))
    return fixture


def ballots_used(db: Sql, match_id: int) -> set[int]:
    return set(
        db.column("SELECT ballot FROM fixtures WHERE game_id = ?1 OR match_id = ?1", match_id)
    )


def awaiting_sequel(db: Sql) -> list[int]:
    """Games of a match that are over, and whose channels have been told so."""
    query = """SELECT game_id FROM fixtures JOIN boards USING (game_id)
               WHERE sequel AND closed AND NOT live"""
    return db.column(query)


def end_sequel(db: Sql, game_id: int) -> bool:
    """False if it has been begun or given up already."""
    return db.update("fixtures", {"sequel": False}, game_id=game_id, sequel=True)


def end_matches_of(db: Sql, user_id: int) -> None:
    theirs = "SELECT id FROM games WHERE white_id = ?1 OR black_id = ?1"
    db.run(f"UPDATE fixtures SET sequel = 0 WHERE sequel AND game_id IN ({theirs})", user_id)


def awaiting_arrival(db: Sql, channel_id: int) -> int | None:
    """The channel's live tournament game, if whoever moves second may not have shown up."""
    query = """
        SELECT id FROM boards JOIN fixtures USING (game_id) JOIN games ON id = game_id
        WHERE channel_id = ? AND live AND tournament_id AND NOT present
    """
    game_id: int | None = db.value(query, channel_id)
    return game_id
