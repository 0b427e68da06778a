import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from bot.club.games import play
from bot.club.games.clocks import Now
from data import maintenance, meta
from data.games import games
from data.games.state import Board, Player
from data.records import ratings
from data.sql import StoreError
from data.store import Store
from engine import Color, Game

NOW = Now(0, 0)
PLAYERS = {Color.BLACK: Player(3, "B"), Color.WHITE: Player(4, "W")}
NEW = play.begin(Game.start(), PLAYERS, (Board(1, 2),), NOW, time="1d", language="en")


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "new folder" / "dames.db")
    store.open()
    yield store
    await store.close()


async def test_a_channel_holds_one_live_game_and_a_state_is_changed_once(store):
    state = await store.write(games.add, NEW)
    with pytest.raises(sqlite3.IntegrityError):
        await store.write(games.add, NEW)
    saved = await store.write(games.save, state, play.move(state, NOW, 3, "9-13"))
    with pytest.raises(games.Stale):
        await store.write(games.save, state, play.move(state, NOW, 3, "9-14"))
    assert games.get(store.read, state.id) == saved


async def test_a_failed_job_is_undone_alone_among_those_that_share_its_commit(store):
    def failing(db):
        meta.put(db, "failed", "value")
        raise KeyError

    jobs = [store.write(meta.put, "a", "1"), store.write(failing), store.jot(meta.put, "b", "2")]
    _, failure, _ = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(failure, KeyError)
    assert store.read.column("SELECT key FROM meta") == ["a", "b"]


async def test_ranks_agree_with_counting_the_players(store):
    rng, standings, writes = random.Random(1), {}, []
    for _ in range(300):
        who = {"guild_id": 1, "variant": "english", "user_id": rng.randrange(80)}
        standing = ratings.Standing(**who, value=rng.gauss(1500, 9), established=rng.random() < 0.5)
        standings[standing.user_id] = standing
        writes.append(store.write(ratings.put, standing))
    await asyncio.gather(*writes)
    marks = [(each.established, round(each.value)) for each in standings.values()]
    assert ratings.count(store.read, 1, "english") == len(standings)
    for standing, mark in zip(standings.values(), marks, strict=True):
        assert ratings.rank(store.read, standing) == 1 + sum(other > mark for other in marks)


def test_an_empty_file_is_not_called_sound(tmp_path):
    (tmp_path / "empty.db").touch()
    with pytest.raises(StoreError, match="empty"):
        maintenance.check(tmp_path / "empty.db")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("PRAGMA user_version = 999", "newer Dames"),
        ("PRAGMA application_id = 7", "another program"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(store, change, cause):
    await store.close()
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute(change)
    before = store.path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Store(store.path).open()
    assert store.path.read_bytes() == before


async def test_whoever_reads_a_change_and_settles_comes_after_its_writer(store):
    order, readers = [], []

    async def write():
        await store.write(meta.put, "a", "1")
        order.append("writer")

    async def read():
        if meta.get(store.read, "a"):
            await store.settle()
            order.append("reader")

    writer = asyncio.create_task(write())
    while not writer.done():  # a reader on each turn of the loop
        readers.append(asyncio.create_task(read()))
        await asyncio.sleep(0)
    await asyncio.gather(*readers)
    assert order[:2] == ["writer", "reader"]
