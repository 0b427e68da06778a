"""A move from one page to the opponent's, with 1,000 open, beside a move in the chat."""

import asyncio
import gc
import random
import time
from collections import deque

import aiohttp
import psutil

from bench.load import RATE
from bench.traffic import Figures, drive, seeded
from tests.support.pages import Socket, link_for, web_settings, written

GAMES, ROUNDS, SECONDS, PING_SECONDS = 500, 6, 10, 10
LAGGING = "SELECT 1 FROM boards JOIN games ON id = game_id WHERE shown < revision"


class Page:
    """Reads and pings as a browser would."""

    def __init__(self, socket):
        self.socket = socket
        self.changed = asyncio.Event()
        self.tasks = [asyncio.create_task(work()) for work in (self.read, self.ping)]

    async def read(self):
        while True:
            if (await self.socket.receive())["type"] == "state":
                self.changed.set()

    async def ping(self):
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            await self.socket.send("ping", looking=True)
            await asyncio.sleep(PING_SECONDS)

    async def reaches(self, revision):
        while self.socket.state["revision"] < revision:
            self.changed.clear()
            await self.changed.wait()


async def sit_down(table, session):
    table.newest = table.board
    links = [await link_for(table, player) for player in table.players]
    return [Page(await Socket.open(session, link)) for link in links]


async def drive_pages(rig, idle):
    bot, delays = psutil.Process(rig.process.pid), []

    async def one(pair, due):
        mover, opponent = pair if pair[0].socket.state["legal"] else reversed(pair)
        state = mover.socket.state
        await mover.socket.act("move", move=written(random.choice(state["legal"])[0]))
        await asyncio.wait_for(opponent.reaches(state["revision"] + 1), 10)
        delays.append((time.perf_counter() - due) * 1000)
        if opponent.socket.state["turn"]:
            idle.append(pair)

    cpu, started, sent = sum(bot.cpu_times()[:2]), time.perf_counter(), []
    for number in range(RATE * SECONDS):
        due = started + number / RATE
        await asyncio.sleep(due - time.perf_counter())
        sent.append(asyncio.create_task(one(idle.popleft(), due)))
    await asyncio.gather(*sent, return_exceptions=True)
    await rig.until(lambda: not rig.query(LAGGING), 60)  # the channels' edits are part of the cost
    spent = sum(bot.cpu_times()[:2]) - cpu
    rig.requests.clear()
    return Figures(delays, spent, bot.memory_info().rss / 1e6, len(sent) - len(delays))


async def main():
    random.seed(1)
    unlimited = aiohttp.TCPConnector(limit=0)
    async with (
        seeded(GAMES) as chat,
        seeded(GAMES) as (rig, tables),
        aiohttp.ClientSession(connector=unlimited) as session,
    ):
        await chat[0].start()
        await rig.start(**web_settings())
        pairs = [await sit_down(table, session) for table in tables]
        idle = deque(pairs)
        gc.freeze()
        rounds = [
            (await drive(*chat, RATE, SECONDS), await drive_pages(rig, idle)) for _ in range(ROUNDS)
        ]
        in_chat, on_pages = map(Figures.of_all, zip(*rounds, strict=True))
        print(f"in the chat: {in_chat}\non {2 * len(pairs)} pages: {on_pages}")
        print(
            f"median {on_pages.median_ms / in_chat.median_ms:.2f}x, "
            f"p99 {on_pages.p99_ms / in_chat.p99_ms:.2f}x, "
            f"{on_pages.megabytes - in_chat.megabytes:+.0f} MB"
        )
        for task in (task for pair in pairs for page in pair for task in page.tasks):
            assert task.cancel(), task.exception()


if __name__ == "__main__":
    asyncio.run(main())
