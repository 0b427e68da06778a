"""`/dames settings`."""

from bot.commands.options import Language, TimeName, VariantName
from bot.ui.call import Call
from bot.ui.post import Post


async def settings(
    call: Call,
    language: Language | None = None,
    variant: VariantName | None = None,
    time: TimeName | None = None,
    tidy: bool | None = None,
) -> None:
    given: dict[str, object] = {"variant": variant, "time": time, "tidy": tidy}
    changes = {name: value for name, value in given.items() if value is not None}
    if language:
        changes["language"] = None if language == "auto" else language
    manager = call.interaction.permissions.manage_guild
    now = await call.core.preferences.change(call.place.guild_id, manager=manager, **changes)
    words = call.words
    text = words(
        "settings",
        language=words(f"language-{now.language or 'auto'}"),
        variant=words(f"variant-{now.variant}"),
        time=words(f"time-{now.time}"),
        tidy=words("yes" if now.tidy else "no"),
    )
    await call.whisper(Post(text))
