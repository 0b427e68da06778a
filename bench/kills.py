"""SIGKILL the real process 1,000 times in play while Discord fails at random; any loss raises."""

import asyncio
import random
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.kills import kill_repeatedly
from tests.support.rig import Rig

BOTS, KILLS_EACH = 4, 250  # side by side, since most of a round is spent waiting


async def one_bot(seed):
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder), forks=True) as rig:
            counts = await kill_repeatedly(rig, KILLS_EACH, random.Random(seed))
            assert "Traceback" not in rig.log, rig.log[rig.log.index("Traceback") :][:3000]
            return Counter(counts)


async def main():
    counts = sum(await asyncio.gather(*map(one_bot, range(BOTS))), Counter())
    print(f"{BOTS * KILLS_EACH} kills; each message stored and announced once: {dict(counts)}")


if __name__ == "__main__":
    asyncio.run(main())
