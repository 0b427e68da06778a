"""The Discord client as the UI sees it: a connection, the services and a publisher."""

from pathlib import Path

import discord

from bot.services.core import Core
from bot.ui.publisher import Publisher
from data.store import Store


class Client(discord.AutoShardedClient):
    def __init__(self, database: Path, shard_count: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.publisher = Publisher(self)
        self.core = Core(Store(database), _now, self.publisher)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
