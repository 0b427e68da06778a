"""Each player's latest draw offer and takeback request in a game."""

from data.games.state import Offer, OfferKind, OfferStatus
from data.sql import Sql
from engine import Color


def of(db: Sql, game_id: int) -> tuple[Offer, ...]:
    query = f"SELECT {', '.join(Offer._fields)} FROM offers WHERE game_id = ?"
    return tuple(
        Offer(Color(color), OfferKind(kind), revision, OfferStatus(status), *rest)
        for color, kind, revision, status, *rest in db.run(query, game_id)
    )


def _key(game_id: int, offer: Offer) -> dict[str, object]:
    return {
        "game_id": game_id,
        "color": offer.color,
        "kind": offer.kind,
        "revision": offer.revision,
    }


def put(db: Sql, game_id: int, offer: Offer) -> None:
    """Store a new offer, or the new status of one, leaving what is known of its message."""
    key, status = _key(game_id, offer), {"status": offer.status, "unheard": offer.unheard}
    if not db.update("offers", status, **key):
        db.insert("offers", key | status, replace=True)


def note_shown(db: Sql, game_id: int, offer: Offer, message_id: int | None) -> None:
    db.update("offers", {"shown": offer.status, "message_id": message_id}, **_key(game_id, offer))


def note_message(db: Sql, game_id: int, offer: Offer, message_id: int | None) -> None:
    db.update("offers", {"message_id": message_id}, **_key(game_id, offer))


def note_heard(db: Sql, game_id: int, offer: Offer) -> None:
    db.update("offers", {"unheard": False}, **_key(game_id, offer))


def lagging(db: Sql) -> list[int]:
    """The games with an offer whose message is missing or out of date."""
    return db.column("SELECT game_id FROM offers WHERE shown IS NOT status OR unheard")
