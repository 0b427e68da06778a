"""A 64-player Swiss under random kills, and what pairing 256 costs the games beside it."""

import asyncio
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.load import RATE
from bench.traffic import drive, seeded
from bot.demo.world import user
from tests.support.rig import Rig, Table
from tests.support.swiss_run import run_swiss


async def under_kills():
    rng = random.Random(1)
    with TemporaryDirectory() as folder:
        async with Rig(Path(folder)) as rig:
            print(await run_swiss(rig, 64, 7, rng, life=lambda: rng.uniform(0.3, 2.5)))
            assert "Traceback" not in rig.log, rig.log


async def beside_other_games():
    async with seeded(1000) as (rig, tables):
        await rig.start()
        hall, people = Table(rig, 50_000), [user(500 + n, f"Player {n}") for n in range(256)]
        await hall.say(people[0], "/tournament create name:Open rounds:9")
        for who in people:
            await hall.tap(who, hall.newest)
        before = await drive(rig, tables, RATE, 10)
        starting = hall.say(people[0], "/tournament start")
        during, _ = await asyncio.gather(drive(rig, tables, RATE, 10), starting)
        ((opened,),) = rig.query("SELECT count(*) FROM tournament_games")
        for name, figures in (("before", before), (f"pairing 256, opening {opened}", during)):
            print(f"{name}: {figures}, slowest {max(figures.delays_ms):.0f} ms")


if __name__ == "__main__":
    asyncio.run(under_kills())
    asyncio.run(beside_other_games())
