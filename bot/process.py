"""Running the bot as a process: signals, and failures put in a host's words."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.app import Bot
from bot.settings import EXIT_TRY_AGAIN, HostError, Settings
from data.sql import StoreError

log = logging.getLogger(__name__)


def set_up_logging() -> None:
    logging.basicConfig(level="INFO", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    """Turn the failures that a host can mend into advice."""
    try:
        yield
    except discord.LoginFailure as error:
        raise HostError(
            "Discord rejected the token.\n"
            "At https://discord.com/developers/applications, open your application, then Bot,\n"
            "press Reset Token, and put the new token in DISCORD_TOKEN."
        ) from error
    except (aiohttp.ClientError, OSError, discord.DiscordException) as error:
        raise HostError(
            f"Cannot reach Discord ({str(error) or type(error).__name__}).\n"
            "Check this machine's connection and https://discordstatus.com, then try again.",
            EXIT_TRY_AGAIN,
        ) from error
    except StoreError as error:
        raise HostError(f"Cannot use the database {settings.database}: {error}.") from error


async def serve(bot: Bot, token: str) -> None:
    """Run until SIGTERM or Ctrl-C."""
    async with bot:
        running = asyncio.create_task(bot.start(token))
        with suppress(NotImplementedError):  # Windows has Ctrl-C alone
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, running.cancel)
        with suppress(asyncio.CancelledError):
            await running
    log.info("Stopped")


def run(settings: Settings) -> None:
    token = settings.require_token()
    with explained(settings):
        asyncio.run(serve(Bot(settings.database), token))
