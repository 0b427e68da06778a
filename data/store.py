"""The open database. Readers never wait, and writers take turns."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite
from filelock import FileLock, Timeout

from data.schema import migrate
from data.sql import Sql, StoreError

# Together these leave time to tell the player of a failure within Discord's three seconds.
BUSY_SECONDS = 0.5
TURN_SECONDS = 1.5


class Store:
    read: Sql  # sees committed work only
    _write: Sql
    _jot: Sql

    def __init__(self, path: Path) -> None:
        self.path = path
        self._turn = asyncio.Lock()
        self._resources = AsyncExitStack()

    async def open(self) -> None:
        """Create or migrate the file. Raises StoreError, and then holds nothing open."""
        async with AsyncExitStack() as resources:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                # The system drops this lock when the process dies, however it dies.
                resources.enter_context(FileLock(f"{self.path.resolve()}.lock", timeout=0))
            except Timeout:
                raise StoreError("another Dames process is using it. Stop that one first") from None
            except OSError as error:
                raise StoreError(str(error)) from error
            migrate(self.path)
            self._write = await self._connect(resources, "FULL")  # survives a power cut
            self._jot = await self._connect(resources, "NORMAL")
            self.read = await self._connect(resources, "NORMAL")
            self._resources = resources.pop_all()

    async def _connect(self, resources: AsyncExitStack, synchronous: str) -> Sql:
        connecting = aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        connection = await resources.enter_async_context(connecting)
        connection.row_factory = aiosqlite.Row
        sql = Sql(connection)
        await sql.run(f"PRAGMA synchronous = {synchronous}")
        await sql.run("PRAGMA foreign_keys = ON")
        await sql.run("PRAGMA secure_delete = ON")
        return sql

    async def scrub(self) -> None:
        """Empty the write-ahead log, where erased rows would linger."""
        async with self.jotting() as db:
            await db.run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._turn:
            await self._resources.aclose()

    @asynccontextmanager
    async def jotting(self) -> AsyncIterator[Sql]:
        """A turn to write single statements, unflushed: for what a power cut may take."""
        try:
            async with asyncio.timeout(TURN_SECONDS):
                await self._turn.acquire()
        except TimeoutError:
            raise StoreError("too many writes are waiting") from None
        try:
            yield self._jot
        finally:
            self._turn.release()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        async with self.jotting():
            try:
                await self._write.run("BEGIN IMMEDIATE")
                yield self._write
                await self._write.run("COMMIT")
            except BaseException:
                await self._write.connection.rollback()
                raise
