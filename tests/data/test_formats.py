"""Databases of released formats open whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

from data import games, offers, preferences, puzzles, ratings
from data.store import Store
from engine import Color, Ending, Outcome
from engine.puzzles import collection

SERVER, CHANNEL, ALICE = 1456074443980800005, 1456074443980800008, 1456074443980800009


async def test_format_1(tmp_path):
    store = Store(tmp_path / "dames.db")
    with closing(sqlite3.connect(store.path)) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    await store.open()
    try:
        db = store.read
        assert (await games.get(db, 1)).game.outcome == Outcome(Color.BLACK, Ending.RESIGNATION)
        assert round((await ratings.get(db, SERVER, "english", ALICE)).value) == 1662
        live = await games.latest(db, CHANNEL)
        assert (live.game.fen, live.row.clock(Color.BLACK)) == ("W:WK46:B6,19,32", 305)
        assert (await offers.last(db, 2, "white", "draw")).revision == live.row.revision
        assert (await preferences.get(db, SERVER)).daily_channel == CHANNEL
        kept = [await puzzles.attempt(db, 1), *await puzzles.dailies(db, SERVER)]
        assert [each.puzzle_id in collection("english") for each in kept] == [True, True]
        async with store.transaction() as db:
            await games.add_last_move(db, 2, live.game.play("46x14"), 300)
        assert len((await games.latest(store.read, CHANNEL)).game.moves) == 3
    finally:
        await store.close()
