"""This brings a database up to this release's format."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage.backup import back_up_beside
from bot.storage.copies import refuse_if_lost
from bot.storage.files import (
    DURABLE_COMMITS,
    DatabaseProblem,
    beside,
    check_sqlite,
    check_writable,
    explained,
    format_of,
    migrations,
    reading,
)
from bot.storage.upgrade import upgraded_table

log = logging.getLogger(__name__)


def migrate(path: Path) -> None:
    """Create the database or upgrade it. If this raises `DatabaseProblem`, no data has changed."""
    check_sqlite()
    check_writable(path)
    with explained(path):
        refuse_if_lost(path)
        if not path.exists():
            beside(path, "").parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds every hand.
        with reading(path) as connection:
            version = format_of(connection, path)
        scripts = migrations()
        if 0 < version < len(scripts):
            backup = back_up_beside(path, f"format-{version}")
            log.info("Upgrading %s to format %d. Its backup is %s", path, len(scripts), backup)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.executescript(
                f"{DURABLE_COMMITS}; PRAGMA secure_delete = ON; PRAGMA journal_mode = WAL"
            )
            if version < len(scripts):
                _upgrade(connection, path, scripts, version)


def run_scripts(connection: sqlite3.Connection, scripts: list[str]) -> None:
    connection.create_function("upgraded_table", 1, upgraded_table)
    connection.executescript("\n;\n".join(scripts))


def _upgrade(connection: sqlite3.Connection, path: Path, scripts: list[str], version: int) -> None:
    # All steps share a transaction, so that after a failure the previous release still opens the file.
    steps = ["BEGIN IMMEDIATE", *scripts[version:], f"PRAGMA user_version = {len(scripts)}", "COMMIT"]
    try:
        run_scripts(connection, steps)
    except sqlite3.Error as error:
        connection.rollback()
        raise DatabaseProblem(
            f"{path} could not be upgraded to format {len(scripts)} and stays at format {version}: {error}."
        ) from None
