"""SIGKILL the real process 200 times in play; any loss raises."""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kills import kill_repeatedly
from tests.rig import Rig

KILLS = 200


async def main():
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder)) as rig:
            announced = await kill_repeatedly(rig, KILLS, random.Random(1))
    print(f"{KILLS} kills: all {announced['moves']} moves and {announced['results']} results kept")


if __name__ == "__main__":
    asyncio.run(main())
