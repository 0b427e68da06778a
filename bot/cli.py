"""The `dames` command line."""

import argparse
import sys

from bot import process
from bot.settings import HostError, Settings


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="dames", description="A Discord bot for draughts.")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="connect to Discord and serve games")
    parser.parse_args(arguments)
    try:
        process.set_up_logging()
        process.run(Settings.load())
    except HostError as error:
        print(error, file=sys.stderr)
        return error.status
    return 0
