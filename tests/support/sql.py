"""Look into database files, and spoil them."""

import sqlite3
from contextlib import closing


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), connection.execute("PRAGMA user_version").fetchone()]


def leave_as_after_a_crash(path, statement):
    """The statement is committed, but is still only in the -wal file."""
    parts = [path.with_name(path.name + suffix) for suffix in ("", "-wal", "-shm")]
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)
        saved = [part.read_bytes() for part in parts[:2]]
    for part, data in zip(parts, [*saved, bytes(32768)], strict=True):
        part.write_bytes(data)


def spoil_an_index(path):
    ((page,),) = execute(path, "SELECT rootpage FROM sqlite_master WHERE name = 'table_users_by_user'")
    ((size,),) = execute(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
