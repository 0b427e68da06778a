"""What the stand-in remembers: one server, its members, channels and messages."""

import asyncio
import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import discord

Json = dict[str, Any]

APPLICATION_ID, GUILD_ID, CHANNEL_ID = "100", "200", "300"
EPHEMERAL = 64
TEXT_CHANNEL, PUBLIC_THREAD = 0, 11
KEPT = 4000  # of messages, files and interactions alike; older ones are dropped


def user(user_id: int | str, name: str, *, bot: bool = False) -> Json:
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None, "bot": bot}


def member(who: Json) -> Json:
    """Everyone here may do everything."""
    permissions = str(discord.Permissions.all().value)
    return {"user": who, "roles": [], "joined_at": None, "flags": 0, "permissions": permissions}


def keep(table: dict[str, Any], key: str, value: object) -> None:
    table[key] = value
    if len(table) > KEPT:
        del table[next(iter(table))]


BOT = user(APPLICATION_ID, "Dames", bot=True)


@dataclass
class Interaction:
    payload: Json
    # The body of the bot's first response.
    answer: asyncio.Future[Json] = field(default_factory=asyncio.Future)
    original: Json | None = None  # the message that "@original" means


class World:
    def __init__(self, token: str) -> None:
        self.token = token
        self.url = ""
        self.users = {who["id"]: who for who in (user(1, "Alice"), user(2, "Bob"), BOT)}
        self.channels: dict[str, Json] = {}
        self.commands: list[Json] = []
        self.messages: dict[str, Json] = {}
        self.files: dict[str, bytes] = {}
        self.interactions: dict[str, Interaction] = {}
        self.watchers: list[Callable[[Json], None]] = []  # told of each message that changes
        self._ids = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self.add_channel(CHANNEL_ID, "general")

    def new_id(self) -> str:
        return str(next(self._ids))

    def add_channel(self, channel_id: str, name: str, parent_id: str | None = None) -> Json:
        channel: Json = {"id": channel_id, "guild_id": GUILD_ID, "name": name, "position": 0}
        channel["permissions"] = member(BOT)["permissions"]
        channel["type"] = PUBLIC_THREAD if parent_id else TEXT_CHANNEL
        if parent_id:
            now = discord.utils.utcnow().isoformat()
            state = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": now}
            channel |= {"parent_id": parent_id, "owner_id": APPLICATION_ID}
            channel |= {"message_count": 0, "member_count": 0, "thread_metadata": state}
        self.channels[channel_id] = channel
        return channel

    def add_file(self, name: str, data: bytes) -> Json:
        file_id = self.new_id()
        keep(self.files, file_id, data)
        url = f"{self.url}/files/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def post(self, channel_id: str, body: Json, answering: Interaction | None = None) -> Json:
        message: Json = {"id": self.new_id(), "channel_id": channel_id, "author": BOT, "type": 0}
        message |= {"content": "", "attachments": [], "components": [], "embeds": []}
        message |= {"flags": body.get("flags") or 0, "revision": 0, "reader": None}
        if answering and message["flags"] & EPHEMERAL:
            message["reader"] = answering.payload["member"]["user"]["id"]
        keep(self.messages, message["id"], message)
        return self.edit(message, body)

    def edit(self, message: Json, body: Json) -> Json:
        for key, nothing in (("content", ""), ("components", []), ("attachments", [])):
            if key in body:
                message[key] = body[key] or nothing
        self._changed(message)
        return message

    def delete(self, message: Json) -> None:
        del self.messages[message["id"]]
        self._changed(message)

    def _changed(self, message: Json) -> None:
        message["revision"] += 1
        for watcher in self.watchers:
            watcher(message)

    def interaction(
        self, kind: int, who: Json, channel_id: str, data: Json, **extra: object
    ) -> Interaction:
        token = self.new_id()
        payload = {
            "id": token,
            "token": token,
            "application_id": APPLICATION_ID,
            "type": kind,
            "version": 1,
            "data": data,
            "guild_id": GUILD_ID,
            "channel_id": channel_id,
            "channel": self.channels[channel_id],
            "member": member(who),
            "locale": "en-US",
            "app_permissions": member(BOT)["permissions"],
            "attachment_size_limit": 10 * 2**20,
        }
        interaction = Interaction(payload | extra)
        keep(self.interactions, token, interaction)
        return interaction
