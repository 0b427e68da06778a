"""Looking things up: `/dames leaderboard`."""

from bot.commands.options import VariantName
from bot.services import ladder
from bot.ui import leaderboard as ui
from bot.ui.call import Call
from bot.ui.post import Post


async def _leaderboard(call: Call, variant: str, page: int) -> Post:
    board = await ladder.leaderboard(call.core, call.place.guild_id, variant, call.player.id, page)
    return ui.leaderboard(call.words, board)


async def leaderboard(call: Call, variant: VariantName | None = None) -> None:
    await call.reply(await _leaderboard(call, variant or "english", 0))


async def turn_leaderboard(call: Call, variant: str, page: str) -> None:
    await call.update(await _leaderboard(call, variant, int(page)))
