"""Each player's latest draw offer and takeback request in a game."""

from data.games.state import Offer
from data.sql import Sql


def _key(game_id: int, offer: Offer) -> dict[str, object]:
    return {
        "game_id": game_id,
        "color": offer.color,
        "kind": offer.kind,
        "revision": offer.revision,
    }


async def put(db: Sql, game_id: int, offer: Offer) -> None:
    """Store a new offer, or the new status of one, leaving what is known of its message."""
    key, status = _key(game_id, offer), {"status": offer.status, "unheard": offer.unheard}
    if not await db.update("offers", status, **key):
        await db.insert("offers", key | status, replace=True)


async def note_shown(db: Sql, game_id: int, offer: Offer, message_id: int | None) -> None:
    await db.update(
        "offers", {"shown": offer.status, "message_id": message_id}, **_key(game_id, offer)
    )


async def note_message(db: Sql, game_id: int, offer: Offer, message_id: int | None) -> None:
    await db.update("offers", {"message_id": message_id}, **_key(game_id, offer))


async def note_heard(db: Sql, game_id: int, offer: Offer) -> None:
    await db.update("offers", {"unheard": False}, **_key(game_id, offer))


async def lagging(db: Sql) -> list[int]:
    """The games with an offer whose message is missing or out of date."""
    return await db.column("SELECT game_id FROM offers WHERE shown IS NOT status OR unheard")
