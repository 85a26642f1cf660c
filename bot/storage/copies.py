"""These functions find the copies of a database, and tell whether one holds anything that another lacks."""

import glob
import sqlite3
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.storage.files import (
    DamagedDatabase,
    DatabaseProblem,
    beside,
    check_integrity,
    format_of,
    reading,
    refuse_orphaned_log,
)

# Erasing a player deletes none of these rows, so a later state of the same database still has them all.
_LASTING = {
    "tables": "SELECT id FROM tables WHERE channel_id IS NOT NULL",
    "finished_games": "SELECT table_id FROM finished_games",
    "activities": "SELECT id FROM activities",
    "daily_deals": "SELECT seed FROM daily_deals",
}
# A game may have lost its channel since the earlier copy was made.
_HELD = _LASTING | {"tables": "SELECT id FROM tables"}

Row = tuple[str, int | str]


class Inventory(NamedTuple):
    """An inventory lists the table and key of each row in a sound copy."""

    held: set[Row]
    lasting: set[Row]
    """The bot never deletes these rows. A later copy that lacks any of them has lost data."""


def daily_copies(database: Path) -> dict[date, Path]:
    """List the daily copies, oldest first. Any other file there is the host's, and is left alone."""
    copies = {}
    for file in sorted(beside(database, ".backups").glob("????-??-??.db")):
        with suppress(ValueError):
            copies[date.fromisoformat(file.stem)] = file
    return copies


def set_aside_copies(database: Path, labels: tuple[str, ...] = ("format-", "before-restore")) -> list[Path]:
    """Return the copies that an upgrade or a restore left. Only the host deletes them."""
    real = beside(database, "")
    patterns = (f"{glob.escape(real.name)}.{label}*" for label in labels)
    files = (file for pattern in patterns for file in real.parent.glob(pattern))
    return sorted(file for file in files if not file.name.endswith(("-wal", "-shm", "-journal")))


def inventory(copy: Path) -> Inventory | None:
    """Return None if the file is damaged, or is no database of ours."""
    try:
        with reading(copy) as connection:
            check_integrity(connection, copy)
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
            if "tables" not in tables:
                return None
            return Inventory(_rows(connection, _HELD, tables), _rows(connection, _LASTING, tables))
    except DamagedDatabase:
        return None


def refuse_if_lost(database: Path) -> None:
    """Raise `DatabaseProblem` if a start would begin with an empty database where there was a full one."""
    refuse_orphaned_log(database)
    copies = [*set_aside_copies(database), *daily_copies(database).values()]
    if not copies:
        return
    if database.exists():
        with reading(database) as connection:
            if format_of(connection, database):
                return
    places = dict.fromkeys(str(copy.parent if copy.suffix == ".db" else copy) for copy in copies)
    raise DatabaseProblem(
        f"{database} is {'empty' if database.exists() else 'missing'}, but there are backups of it."
        f' To go on with the games, put the file back or run `fadao restore "{copies[-1]}"`.'
        f" To begin afresh, first move or delete {' and '.join(places)}."
    )


def _rows(connection: sqlite3.Connection, queries: dict[str, str], tables: set[str]) -> set[Row]:
    """An older format lacks some of the tables."""
    return {(name, key) for name in queries.keys() & tables for (key,) in connection.execute(queries[name])}
