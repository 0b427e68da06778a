"""`/dames challenge` and its buttons."""

import discord

from bot.commands.options import Side, VariantName
from bot.services import challenges
from bot.services.challenges import Terms
from bot.services.common import Refusal
from bot.ui.call import Call
from bot.ui.challenges import closed, invitation
from bot.ui.publisher import best_effort


async def challenge(
    call: Call,
    opponent: discord.User | None = None,
    variant: VariantName | None = None,
    color: Side | None = None,
    rated: bool = True,
) -> None:
    if opponent and opponent.bot:
        raise Refusal("challenge-bot")
    terms = Terms(
        language=call.words.language,
        opponent_id=opponent.id if opponent else None,
        variant=variant,
        color=color,
        rated=rated,
    )
    issued = await challenges.issue(call.core, call.place, call.player, terms)
    message_id = await call.reply(invitation(issued))
    with best_effort("note a challenge's message"):
        await challenges.note_message(call.core, issued, message_id)


async def accept(call: Call, challenge_id: str) -> None:
    taken, match = await challenges.accept(call.core, call.place, call.player, int(challenge_id))
    await call.update(closed(taken, "challenge-accepted", call.player.name))
    await call.client.publisher.board(call, match)


async def decline(call: Call, challenge_id: str) -> None:
    declined = await challenges.decline(call.core, call.place, call.player, int(challenge_id))
    await call.update(closed(declined, "challenge-declined", call.player.name))


async def cancel(call: Call, challenge_id: str) -> None:
    cancelled = await challenges.cancel(call.core, call.place, call.player, int(challenge_id))
    await call.update(closed(cancelled, "challenge-cancelled"))
