"""The demo's places beside its first server: a second one, and direct messages."""

from bot.demo.world import ALL_PERMISSIONS, BOT, PEOPLE, Json, World
from bot.locales import Words

SECOND_GUILD, SECOND_CHANNEL, CONVERSATION = "201", "301", "400"
INBOX = "inbox"  # the reader's own, whoever they are


def furnish(world: World) -> None:
    world.guilds[SECOND_GUILD] = ALL_PERMISSIONS
    world.add_channel(SECOND_CHANNEL, "general", guild_id=SECOND_GUILD)
    world.add_conversation(CONVERSATION, PEOPLE[:2])


def admits(channel: Json, user_id: str) -> bool:
    return "guild_id" in channel or any(who["id"] == user_id for who in channel["recipients"])


def listed(world: World, user_id: str, words: Words) -> list[Json]:
    """The channels that a user sees: server by server, and then the conversations."""
    found = []
    for channel in sorted(world.channels.values(), key=lambda each: each.get("guild_id", "z")):
        name, people = channel["name"], channel.get("recipients", ())
        if BOT not in people and admits(channel, user_id):
            second = channel.get("guild_id") == SECOND_GUILD
            label = f"# {name} · {words('demo-second-server')}" if second else f"# {name}"
            found.append(
                {"id": channel["id"], "name": name, "label": f"@ {name}" if people else label}
            )
    return [*found, {"id": INBOX, "name": BOT["username"], "label": f"@ {BOT['username']}"}]


def welcome(world: World, channel_id: str) -> str:
    """The key of what is said above a channel's messages."""
    if BOT in world.channels[channel_id].get("recipients", ()):
        return "demo-welcome-inbox"
    keys = {SECOND_CHANNEL: "demo-welcome-second", CONVERSATION: "demo-welcome-direct"}
    return keys.get(channel_id, "demo-welcome")
