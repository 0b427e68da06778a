"""Moves between people while 20 solo games think at full strength."""

import asyncio

from bench.load import RATE
from bench.traffic import drive, seeded
from tests.rig import Table

SOLO_GAMES = 20


async def keep_thinking(table, replies):
    """Answer each of the computer's moves at once."""
    rig, player = table.rig, table.players[0]
    while True:
        game, live = table.stored() if table.newest else (None, False)
        if not live:
            await table.say(player, "/dames solo 6 international")
        elif game.turn == "white":
            moved = asyncio.Event()
            replies[table.channel] = moved
            await table.say(player, f"/move {table.rng.choice(game.legal_moves)}")
            await moved.wait()
        await asyncio.sleep(0.05)
        assert rig.process.returncode is None


async def main():
    async with seeded(1000) as (rig, tables):
        await rig.start()
        replies, answered = {}, []

        def watch(message):
            prompts = message["revision"] == 1 and "🤖" not in message["content"]  # not "thinking"
            if prompts and message["channel_id"] in replies:
                replies.pop(message["channel_id"]).set()
                answered.append(message["id"])

        rig.world.watchers.append(watch)
        solos = [Table(rig, 50_000 + number, "international") for number in range(SOLO_GAMES)]
        tasks = [asyncio.create_task(keep_thinking(table, replies)) for table in solos]
        loading = await drive(rig, tables, RATE, 5)
        print(f"the first 5 s, while the search loads: {loading}")
        answered.clear()
        figures = await drive(rig, tables, RATE, 40)
        assert not any(task.done() for task in tasks)
        print(f"then: {figures}; the computer made {len(answered)} moves meanwhile")
        for task in tasks:
            task.cancel()


if __name__ == "__main__":
    asyncio.run(main())
