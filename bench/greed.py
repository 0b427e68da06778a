"""What one user's heaviest requests cost ten bystanders, who move meanwhile."""

import asyncio

import psutil

from bench.traffic import drive, seeded
from tests.support.rig import Table

TANGLE = "W:WK8,K37,K47:B7,10,11,13,17,19,22,24,27,28,30,31,33,39,40,42,44"
WORDY = b"1. 9-13 (" + b"a " * 520_000
BYSTANDERS, SECONDS = 10, 5


def nothing(table):
    return []


def tangles(table):
    return [
        table.command(table.mover, f"/dames challenge frisian position:{TANGLE}") for _ in range(20)
    ]


def uploads(table):
    files = (table.rig.world.add_file("game.pdn", WORDY) for _ in range(5))
    return [table.command(table.mover, "/dames replay", file) for file in files]


async def peak_megabytes(bot):
    peak = 0
    for _ in range(SECONDS * 50):
        peak = max(peak, bot.memory_info().rss)
        await asyncio.sleep(0.02)
    return peak / 1e6


async def main():
    async with seeded(200) as (rig, tables):
        await rig.start()
        await drive(rig, tables, 50, SECONDS)
        for number, requests in enumerate((nothing, tangles, uploads)):
            asked = [rig.gateway.ask(each, 3) for each in requests(Table(rig, 50_000 + number))]
            *_, figures, peak = await asyncio.gather(
                *asked,
                drive(rig, tables, BYSTANDERS, SECONDS),
                peak_megabytes(psutil.Process(rig.process.pid)),
            )
            print(
                f"{requests.__name__}: bystanders' median {figures.median_ms:.0f} ms, slowest "
                f"{max(figures.delays_ms):.0f} ms, {figures.failed} failed; peak {peak:.0f} MB"
            )


if __name__ == "__main__":
    asyncio.run(main())
