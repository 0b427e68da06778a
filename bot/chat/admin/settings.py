"""`/dames settings`."""

import discord

from bot.chat.core import Chat
from bot.chat.kit import permissions
from bot.chat.kit.call import Call
from bot.chat.kit.commands import command
from bot.chat.kit.options import Language, TimeName, VariantName
from bot.chat.kit.post import Post
from bot.club.common import Refusal


class SettingsCommands:
    def __init__(self, chat: Chat) -> None:
        self._servers = chat.servers

    @command()
    async def settings(
        self,
        call: Call,
        language: Language | None = None,
        variant: VariantName | None = None,
        time: TimeName | None = None,
        tidy: bool | None = None,
        daily_channel: discord.TextChannel | None = None,
        daily_off: bool = False,
        arbiter_role: discord.Role | None = None,
        arbiter_off: bool = False,
        other_servers: bool | None = None,
    ) -> None:
        words = call.words
        given: dict[str, object] = {"variant": variant, "time": time, "tidy": tidy}
        given["other_servers"] = other_servers
        changes = {name: value for name, value in given.items() if value is not None}
        if language:
            changes["language"] = None if language == "auto" else language
        if daily_channel and (
            missing := permissions.missing_in(call.interaction.client, daily_channel.id)
        ):
            raise Refusal("daily-forbidden", permissions=permissions.named(words, missing))
        if daily_channel or daily_off:
            changes["daily_channel"] = daily_channel.id if daily_channel and not daily_off else None
            changes["daily_language"] = words.language
        if arbiter_role and arbiter_role.is_default():
            raise Refusal("arbiter-everyone")
        if arbiter_role or arbiter_off:
            changes["arbiter_role"] = arbiter_role.id if arbiter_role and not arbiter_off else None
        manager = call.interaction.permissions.manage_guild
        now = await self._servers.change(call.place, changes, manager=manager)
        text = words(
            "settings",
            language=words(f"language-{now.language or 'auto'}"),
            variant=words(f"variant-{now.variant}"),
            time=words(f"time-{now.time}"),
            tidy=words("yes" if now.tidy else "no"),
            daily=f"<#{now.daily_channel}>" if now.daily_channel else words("no"),
            arbiters=f"<@&{now.arbiter_role}>" if now.arbiter_role else words("no"),
            others=words("yes" if now.other_servers else "no"),
        )
        await call.reply_privately(Post(text))
