"""Statements and rows. Table and column names come from this package; values are always bound."""

import sqlite3
from collections.abc import Callable, Mapping
from dataclasses import Field, replace
from typing import Any, ClassVar, Protocol, TypeVar

import aiosqlite


class _HasId(Protocol):
    """A dataclass whose fields are a table's columns."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def id(self) -> int: ...


Row = TypeVar("Row")
Record = TypeVar("Record", bound=_HasId)


class StoreError(Exception):
    """The database cannot be used. The message says why, for the host."""


class Sql:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.connection = connection

    async def run(self, statement: str, *values: object) -> list[sqlite3.Row]:
        try:
            return list(await self.connection.execute_fetchall(statement, values))
        except sqlite3.OperationalError as error:  # locked, full, read-only or failing
            raise StoreError(str(error)) from error

    async def all(self, make: Callable[..., Row], statement: str, *values: object) -> list[Row]:
        return [make(**row) for row in await self.run(statement, *values)]

    async def one(self, make: Callable[..., Row], statement: str, *values: object) -> Row | None:
        return next(iter(await self.all(make, statement, *values)), None)

    async def value(self, statement: str, *values: object) -> Any:
        rows = await self.run(statement, *values)
        return rows[0][0] if rows else None

    async def insert(self, table: str, row: Mapping[str, object], *, replace: bool = False) -> None:
        verb = "REPLACE" if replace else "INSERT"
        marks = ", ".join("?" * len(row))
        await self.run(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({marks})", *row.values())

    async def add(self, table: str, row: Mapping[str, object]) -> int:
        """Insert a row under a new id, and return that id."""
        await self.insert(table, {**row, "id": None})
        return int(await self.value("SELECT last_insert_rowid()"))

    async def update(self, table: str, row_id: int, changes: Mapping[str, object]) -> None:
        columns = ", ".join(f"{column} = ?" for column in changes)
        await self.run(f"UPDATE {table} SET {columns} WHERE id = ?", *changes.values(), row_id)

    async def added(self, table: str, record: Record) -> Record:
        """Store a record, and return it with its new id."""
        return replace(record, id=await self.add(table, vars(record)))

    async def updated(self, table: str, record: Record, changes: Mapping[str, object]) -> Record:
        """Store changes to a record, and return it with them."""
        await self.update(table, record.id, changes)
        return replace(record, **changes)
