"""The real process under load: beside a bare bot, at rising rates, and on a large database."""

import asyncio
import statistics
import time

from bench.traffic import drive, seeded

RATE, SECONDS, P99_LIMIT_MS = 50, 30, 150
BARE = "from bench.bare_bot import main; main()"


async def median_ms(work, times):
    taken = []
    for number in range(times):
        started = time.perf_counter()
        await work(number)
        taken.append((time.perf_counter() - started) * 1000)
    return statistics.median(taken)


async def profile(live, finished):
    async with seeded(live, finished) as (rig, tables):

        async def restart(_):
            await rig.kill()
            await rig.start()

        start = await median_ms(restart, 3)
        board = await median_ms(lambda n: tables[n].say(tables[n].mover, "/dames leaderboard"), 200)
        moves = await drive(rig, tables, RATE, SECONDS)
    print(f"{live:,} live, {finished:,} finished: {moves}")
    print(f"  start-up {start:.0f} ms, leaderboard {board:.1f} ms")
    return start, moves, board


async def saturate():
    async with seeded(1000) as (rig, tables):
        await rig.start()
        for rate in range(100, 1000, 25):
            figures = await drive(rig, tables, rate, 5)
            if figures.failed or figures.p99_ms > P99_LIMIT_MS:
                print(f"saturated at {rate} moves a second: {figures}")
                return


async def main():
    async with seeded(1000) as (rig, tables):
        await rig.start(program=BARE)
        bare = await drive(rig, tables, RATE, 15)
    print(f"bare bot: {bare}")
    start, moves, board = await profile(1000, 0)
    print(f"  {moves.cpu_ms / bare.cpu_ms:.1f}x the bare bot's CPU")
    big_start, big_moves, big_board = await profile(10_000, 100_000)
    print(
        f"  start-up {big_start / start:.2f}x, move {big_moves.median_ms / moves.median_ms:.2f}x, "
        f"leaderboard {big_board / board:.2f}x"
    )
    await saturate()


if __name__ == "__main__":
    asyncio.run(main())
