"""These tests cover the connection to SQLite, and what it needs of the library."""

import sqlite3

import aiosqlite
import pytest

from bot.storage.database import Database
from bot.storage.files import DatabaseProblem
from bot.storage.migrate import migrate


@pytest.fixture
async def opened(tmp_path):
    database = await Database.open(tmp_path / "fadao.db")
    yield database
    await database.close()


async def test_a_transaction_leaves_no_cursor_to_be_freed_on_the_event_loop(opened, monkeypatch):
    cursors, real_init = [], aiosqlite.Cursor.__init__

    def noted(self, connection, cursor):
        cursors.append(self)
        real_init(self, connection, cursor)

    monkeypatch.setattr(aiosqlite.Cursor, "__init__", noted)
    async with opened.transaction() as transaction:
        await transaction.executemany("INSERT INTO daily_marks VALUES ('day', ?)", [(1,), (2,)])
        assert await transaction.execute("DELETE FROM daily_marks") == 2

    assert cursors
    for cursor in cursors:
        with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
            await cursor.fetchall()


async def test_a_commit_is_flushed_past_the_drives_cache(opened):
    async with opened.transaction() as transaction:
        assert await transaction.execute_fetchall("PRAGMA synchronous") == [(2,)]
        assert await transaction.execute_fetchall("PRAGMA fullfsync") == [(1,)]


def test_a_sqlite_that_is_too_old_is_named_before_anything_is_made(home, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    with pytest.raises(DatabaseProblem, match=r"has SQLite 3\.26\.0, and the bot needs 3\.30 or later"):
        migrate(home / "fadao.db")
    assert not list(home.iterdir())
