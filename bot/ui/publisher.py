"""Puts boards and news in channels, and takes the controls off what is out of date."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import aiohttp
import discord

from bot.services import play
from bot.ui import boards, challenges
from bot.ui.call import Call
from bot.ui.post import Post
from data.challenges import Challenge
from data.games import Match
from data.sql import StoreError

if TYPE_CHECKING:
    from bot.ui.client import Client

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """For work that a game can do without. It is tried once: Discord bans those who insist."""
    try:
        yield
    except (*UNDELIVERED, StoreError) as error:
        log.info("Could not %s: %s", what, error)


class Publisher:
    def __init__(self, client: "Client") -> None:
        self.client = client

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _send(self, channel_id: int, post: Post) -> int:
        return (await self.client.get_partial_messageable(channel_id).send(**post.arguments())).id

    async def board(self, call: Call, match: Match, *, ping: bool = True) -> None:
        """Answer with the board, in a new message: an edit would notify nobody."""
        post = boards.board(match, ping=ping)
        try:
            message_id = await call.reply(post)
        except UNDELIVERED as error:
            # The move stands, and the opponent must still hear of it.
            log.info("Could not answer with the board: %s", error)
            message_id = await self._send(match.row.channel_id, post)
        with best_effort("note the new board"):
            await play.note_board(self.client.core, match, message_id)

    async def challenge_lapsed(self, challenge: Challenge) -> None:
        if challenge.message_id:
            with best_effort("close a challenge"):
                post = challenges.closed(challenge, "challenge-lapsed")
                message = self._message(challenge.channel_id, challenge.message_id)
                await message.edit(**post.arguments(editing=True))
