"""The yardstick: discord.py alone, answering `/move` with a fixed picture."""

import os
from io import BytesIO

import discord

import engine
import render

PICTURE = render.board_png(engine.Game.start())


def main():
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def move(interaction: discord.Interaction, move: str):
        await interaction.response.send_message(move, file=discord.File(BytesIO(PICTURE), "b.png"))

    client.setup_hook = tree.sync
    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
