"""SIGKILL at random moments in play, checking the database after each."""

import asyncio

from tests.rig import Table, is_public


async def play_until_killed(table, announced):
    while True:
        if not table.live:
            await table.open()
            table.live = True
        assert await table.move()
        announced["moves"] += 1
        if table.game.outcome or len(table.game.moves) >= table.rng.randrange(8, 40):
            if not table.game.outcome:
                assert is_public(await table.say(table.players[0], "/resign"))
            announced["results"] += 1
            table.live = False


def check_database(rig, tables, announced):
    assert rig.query("PRAGMA integrity_check") == [("ok",)]
    assert rig.query("SELECT count(*) FROM moves")[0][0] >= announced["moves"]
    ((results, rated),) = rig.query("SELECT count(reason), total(rated * (reason > '')) FROM games")
    assert results >= announced["results"]
    assert rig.query("SELECT total(wins + draws + losses) FROM ratings") == [(2 * rated,)]
    assert rig.query("SELECT count(white_rating), count(black_rating) FROM games") == [
        (rated, rated)
    ]
    for table in tables:
        stored, live = table.stored()
        if table.live:
            assert stored.moves[: len(table.game.moves)] == table.game.moves
        table.game, table.live = stored, live


async def kill_repeatedly(rig, kills, rng):
    tables = [Table(rig, number) for number in range(6)]
    announced = {"moves": 0, "results": 0}
    await rig.start()
    for table in tables:
        await table.open()
        table.live = True
    for _ in range(kills):
        players = [asyncio.create_task(play_until_killed(table, announced)) for table in tables]
        await asyncio.sleep(rng.uniform(0.05, 0.8))
        await rig.kill()
        for player in players:
            player.cancel()
        for ending in await asyncio.gather(*players, return_exceptions=True):
            assert isinstance(ending, asyncio.CancelledError | ConnectionError), repr(ending)
        await rig.start()
        check_database(rig, tables, announced)
    return announced
