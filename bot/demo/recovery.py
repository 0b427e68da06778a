"""Games whose messages were not kept, as with a database from an earlier release."""

from pathlib import Path

from bot.demo.world import CHANNEL_ID, GUILD_ID, World
from data.games import boards
from data.store import Store


async def _live_channels(database: Path) -> list[str]:
    store = Store(database)
    await store.open()
    try:
        places = await store.read(boards.live_channels)
    finally:
        await store.close()
    return [str(channel) for guild, channel in sorted(places) if str(guild) == GUILD_ID]


async def reopen_threads(world: World, database: Path) -> set[str]:
    """The bot would abort a game whose thread is gone. Returns the channels that lack a board."""
    live = await _live_channels(database)
    for channel_id in live:
        if channel_id not in world.channels:
            world.add_channel(channel_id, f"Alice – Bob ({len(world.channels)})", CHANNEL_ID)
    return set(live) - {message["channel_id"] for message in world.messages.values()}
