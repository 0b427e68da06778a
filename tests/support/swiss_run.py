"""A whole Swiss through the real process, which is killed at random. A benchmark uses this too."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress

from bot.demo.world import user
from engine import Game
from tests.support.kills import PATIENCE, ids_of
from tests.support.rig import Table

LIVE = """SELECT channel_id, black_id, white_id, revision FROM games JOIN boards ON id = game_id
          WHERE live AND shown = revision"""
OWED = """SELECT 1 FROM bulletins UNION ALL SELECT 1 FROM boards WHERE NOT closed
          UNION ALL SELECT 1 FROM tournaments WHERE shown < revision OR NOT settled"""
OPENING = [str(move) for move in Game.start().play("11-15").play("23-19").moves]


async def play_along(table, rng):
    """Each game that shows a new board gets a move, and after two of them, a resignation."""
    rig, answered = table.rig, set()
    while True:
        for channel, *players, revision in rig.query(LIVE):
            if (rig.process.pid, channel, revision) in answered or not rig.gateway.sockets:
                continue
            answered.add((rig.process.pid, channel, revision))
            table.channel = str(channel)
            moving = revision < len(OPENING)
            player = players[revision] if moving else rng.choice(players)
            with suppress(ConnectionError):
                await table.send(
                    user(player, "P"), f"/move {OPENING[revision]}" if moving else "/resign"
                )
        await asyncio.sleep(0.05)


def busiest(times, seconds):
    times = sorted(times)
    return max(
        (sum(t - start < seconds for t in times[n : n + 100]) for n, start in enumerate(times)),
        default=0,
    )


def rates(rig):
    """The most requests in a second, and the most posts and edits in five seconds in a channel."""
    counted = [r for r in rig.requests if r[2].startswith("/api/channels/")]
    by_channel = defaultdict(list)
    for when, method, path in counted:
        if method != "GET" and "/messages" in path:
            by_channel[method, path.split("/")[3]].append(when)
    in_channel = max(busiest(times, 5) for times in by_channel.values())
    return busiest([when for when, _, _ in counted], 1), in_channel


async def run_swiss(rig, players, rounds, rng, life):
    """`life` gives the seconds that each process is left to live."""
    table, people = Table(rig, 0), [user(500 + n, f"Player {n}") for n in range(players)]
    await rig.start()
    await table.say(people[0], f"/tournament create name:Open rounds:{rounds} time:fischer-5-3")
    for who in people:
        await table.tap(who, table.newest)
    await table.say(people[0], "/tournament start")
    playing, kills = asyncio.create_task(play_along(table, rng)), 0
    while rig.query("SELECT stage FROM tournaments") != [("finished",)]:
        await asyncio.sleep(life())
        assert not playing.done() and kills < players * rounds, rig.log[-2000:]
        await rig.kill()
        kills += 1
        await rig.start()
    playing.cancel()
    await rig.until(lambda: not rig.query(OWED), PATIENCE)

    games = players // 2 * rounds
    met = rig.query("SELECT min(white_id, black_id), max(white_id, black_id) FROM games")
    assert len(met) == len(set(met)) == games
    assert rig.query("SELECT count(*) FROM games WHERE reason = 'resignation'") == [(games,)]
    assert sum("parent_id" in channel for channel in rig.world.channels.values()) == games
    assert set(Counter(tuple(ids_of(m)) for m in rig.posted if ids_of(m)).values()) == {1}
    assert (len(rig.saying("Each game has its thread")), len(rig.saying("is over"))) == (rounds, 1)
    overall, in_channel = rates(rig)
    assert overall <= 50 and in_channel <= 5, (overall, in_channel)
    return {"games": games, "kills": kills, "a second": overall, "in a channel in 5 s": in_channel}
