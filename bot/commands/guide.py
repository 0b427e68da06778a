"""`/dames rules` and `/dames help`."""

from bot.commands.options import VariantName
from bot.ui import guide
from bot.ui.call import Call
from bot.ui.post import Post


async def rules(call: Call, variant: VariantName | None = None) -> None:
    await call.whisper(guide.rules(call.words, await call.variant(variant)))


async def help(call: Call) -> None:
    await call.whisper(Post(call.words("help")))
