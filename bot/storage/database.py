"""`Database` is the connection to SQLite. Once a write returns, it is on the disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from bot.storage.files import DURABLE_COMMITS
from bot.storage.migrate import migrate

_BUSY_SECONDS = 1

Parameters = Sequence[object]


class StorageError(Exception):
    """The database is locked, full or failing. Nothing of the write was kept."""


class Transaction:
    """A transaction runs statements, and never hands out an open cursor.

    A cursor that is freed on the event loop resets its statement, which the connection's own thread may be
    running again by then.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Return the number of rows that were changed."""
        async with self._connection.execute(sql, parameters) as cursor:
            return cursor.rowcount

    async def executemany(self, sql: str, parameters: Iterable[Parameters]) -> None:
        async with self._connection.executemany(sql, parameters):
            pass

    async def execute_fetchall(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))


class Database:
    """Reads have their own connection, so that they neither wait for a commit nor see half of one."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self.closed = False
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        await asyncio.to_thread(migrate, path)
        writer = await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
        # Freed space is zeroed, since every move frees a document that holds names. Builds of SQLite differ.
        await writer.executescript(f"{DURABLE_COMMITS}; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
        return cls(writer, await aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level=None))

    async def close(self) -> None:
        self.closed = True
        await self._reader.close()
        await self._writer.close()

    async def rows(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with _as_storage_error():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def column(self, sql: str, parameters: Parameters = ()) -> list[int]:
        return [row[0] for row in await self.rows(sql, parameters)]

    async def write(self, sql: str, parameters: Parameters = ()) -> None:
        """Run one statement as a transaction of its own."""
        # Wait out any transaction, then join the connection's own queue with no pause in between.
        # Holding the lock meanwhile would allow one write for each turn of a busy event loop.
        async with self._writing:
            pass
        with _as_storage_error():
            await self._writer.execute_fetchall(sql, parameters)

    async def empty_log(self) -> None:
        """Fold the write-ahead log into the file and truncate it. A backup under way prevents that."""
        async with self._writing:
            with _as_storage_error():
                ((busy, _, _),) = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise StorageError("another program is reading the database")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._writing:
            with _as_storage_error():
                try:
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    yield Transaction(self._writer)
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise


class Store:
    """A store holds the queries about one subject."""

    def __init__(self, database: Database) -> None:
        self._database = database


@contextmanager
def _as_storage_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise StorageError(str(error)) from error
