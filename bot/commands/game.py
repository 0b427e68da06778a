"""Playing: `/move`, `/resign` and `/dames board`."""

from discord import app_commands

from bot.commands.registry import suggesting
from bot.services import play
from bot.ui.call import Call
from engine.notation import completions


@suggesting
async def legal_moves(call: Call, typed: str) -> list[tuple[str, str]]:
    match = await play.latest(call.core, call.place)
    game, variant = match.game, match.game.variant
    if not match.row.live or match.row.player_id(game.turn) != call.player.id:
        return []
    # The label is the move alone: phones sometimes submit it in place of the value.
    written = map(variant.write, completions(variant, game.legal_moves, typed))
    return [(text, text) for text in written]


@app_commands.autocomplete(move=legal_moves)
async def move(call: Call, move: str) -> None:
    await call.client.publisher.board(
        call, await play.move(call.core, call.place, call.player, move)
    )


async def resign(call: Call) -> None:
    await call.client.publisher.board(call, await play.resign(call.core, call.place, call.player))


async def board(call: Call) -> None:
    await call.client.publisher.board(call, await play.latest(call.core, call.place), ping=False)
