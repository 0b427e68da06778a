import sqlite3
from contextlib import closing

import pytest

from data import games, meta, schema
from data.games import GameRow
from data.sql import StoreError
from data.store import Store

ROW = GameRow(
    guild_id=1, channel_id=2, variant="english", white_id=3, white_name="W", black_id=4,
    black_name="B", rated=True, language="en", started_at=0, time="1d", white_clock=0,
    black_clock=0, deadline=0, wake_at=0,
)  # fmt: skip


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "new folder" / "dames.db")
    await store.open()
    yield store
    await store.close()


async def test_constraints_allow_one_live_game_a_channel_and_one_move_a_ply(store):
    async with store.transaction() as db:
        match = await games.add(db, ROW)
        await games.add_last_move(db, match.row.id, match.game.play("9-13"), 0)
        with pytest.raises(sqlite3.IntegrityError):
            await games.add(db, ROW)
        with pytest.raises(sqlite3.IntegrityError):
            await games.add_last_move(db, match.row.id, match.game.play("9-14"), 0)


async def test_unfinished_work_is_neither_seen_nor_kept(store):
    with pytest.raises(KeyError):
        async with store.transaction() as db:
            await meta.put(db, "key", "value")
            assert await meta.get(store.read, "key") is None
            raise KeyError
    async with store.transaction() as db:
        assert await meta.get(db, "key") is None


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
        await Store(store.path).open()
    assert store.path.read_bytes() == before


async def test_a_migration_applies_once_and_whole_or_not_at_all(store, monkeypatch):
    await store.close()
    scripts = [*schema.migrations(), "CREATE TABLE extra (x);"]
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DROP TABLE extra; NONSENSE;"])
    with pytest.raises(StoreError):
        await store.open()
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    await store.open()
    assert await store.read.value("SELECT count(*) FROM extra") == 0
