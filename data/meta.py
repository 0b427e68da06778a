"""Single values that the bot keeps about itself."""

from data.sql import Sql


async def get(db: Sql, key: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM meta WHERE key = ?", key)
    return value


async def put(db: Sql, key: str, value: str) -> None:
    await db.insert("meta", {"key": key, "value": value}, replace=True)
