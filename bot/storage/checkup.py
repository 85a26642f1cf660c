"""Examining a database without changing it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.storage.files import check_integrity, format_of, migrations, reading
from bot.tables.model import Table
from engine.cards import CardSet, card_set_from_json

_GAMES = """
    SELECT id, is_open, CAST(document AS BLOB), digest, CAST(json AS BLOB)
    FROM tables LEFT JOIN card_sets ON digest = card_set"""


class Checkup(NamedTuple):
    format: int
    games: int = 0
    open_games: int = 0
    damaged_games: tuple[int, ...] = ()


def examine(path: Path) -> Checkup:
    """Raises `DatabaseProblem` if the file as a whole is of no use."""
    with reading(path) as connection:
        version = format_of(connection, path)
        check_integrity(connection, path)
        if version == len(migrations()):
            return _read_games(connection, version)
        # Games are read as this release will find them: after the upgrade, here made on a passing copy.
        with closing(sqlite3.connect("", isolation_level=None)) as upgraded:
            connection.backup(upgraded)
            upgraded.executescript("\n;\n".join(migrations()[version:]))
            return _read_games(upgraded, version)


def _read_games(connection: sqlite3.Connection, version: int) -> Checkup:
    card_sets: dict[str, CardSet] = {}
    games = open_games = 0
    damaged = []
    for table_id, is_open, document, digest, cards in connection.execute(_GAMES):
        games += 1
        open_games += bool(is_open)
        try:
            if digest not in card_sets:
                card_sets[digest] = card_set_from_json((cards or b"").decode())
            Table.model_validate_json(document, context=card_sets[digest])
        except ValueError:
            damaged.append(table_id)
    return Checkup(version, games, open_games, tuple(damaged))
