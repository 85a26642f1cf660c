"""This examines a database without changing it."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from bot.storage.files import check_integrity, format_of, migrations, reading
from bot.storage.migrate import run_scripts
from bot.storage.preferences import PlayerPreferences, ServerPreferences
from bot.storage.upgrade import read_table
from bot.storage.workload import BACKLOGS, GAME
from bot.table.model import Frozen, Mode, Table
from engine.cards import CardSet, Pool, card_set_from_json, cards_from_json

_PREFERENCES: dict[str, type[Frozen]] = {"player": PlayerPreferences, "server": ServerPreferences}


class Checkup(NamedTuple):
    """Everything is counted by its kind, such as "game" or "league"."""

    format: int
    stored: Counter[str]
    open: Counter[str]
    owed: Counter[str]
    """This counts the documents whose messages or work are behind."""
    damaged: dict[str, list[str]]
    """This names the documents that cannot be read."""


class _Document(NamedTuple):
    kind: str
    name: str
    is_open: bool
    read: Callable[[], object]


def examine(path: Path, activities: Mapping[str, type[Frozen]], modes: Sequence[type[Mode]]) -> Checkup:
    """Read every document, or raise `DatabaseProblem` if the whole file is of no use.

    `activities` maps each kind of activity to its model.
    """
    with reading(path) as connection:
        version = format_of(connection, path)
        check_integrity(connection, path)
        if version == len(migrations()):
            return _read_all(connection, version, activities, modes)
        # The documents are read from an upgraded temporary copy, as this release will find them.
        with closing(sqlite3.connect("", isolation_level=None)) as upgraded:
            connection.backup(upgraded)
            run_scripts(upgraded, migrations()[version:])
            return _read_all(upgraded, version, activities, modes)


def _read_all(
    connection: sqlite3.Connection,
    version: int,
    activities: Mapping[str, type[Frozen]],
    modes: Sequence[type[Mode]],
) -> Checkup:
    owed = Counter(kind for kind, *_ in connection.execute(BACKLOGS, (time.time(),)))
    found = Checkup(version, Counter(), Counter(), owed, {})
    for document in _documents(connection, activities, modes):
        found.stored[document.kind] += 1
        found.open[document.kind] += bool(document.is_open)
        try:
            document.read()
        except ValueError:
            found.damaged.setdefault(document.kind, []).append(document.name)
    return found


def _documents(
    connection: sqlite3.Connection, activities: Mapping[str, type[Frozen]], modes: Sequence[type[Mode]]
) -> Iterator[_Document]:
    """Read each document as a blob, so that bytes which are not even UTF-8 count as damage like any other."""

    @cache
    def pinned(digest: str) -> CardSet:
        row = connection.execute(
            "SELECT CAST(json AS BLOB) FROM card_sets WHERE digest = ?", (digest,)
        ).fetchone()
        return _card_set(row[0] if row else b"")

    def game(document: bytes, digest: str) -> Table:
        return read_table(document, pinned(digest), modes)

    query = "SELECT id, is_open, CAST(document AS BLOB), card_set FROM tables"
    for table_id, is_open, document, digest in connection.execute(query):
        yield _Document(GAME, f"{table_id:x}", is_open, partial(game, document, digest))
    query = "SELECT kind, id, is_open, CAST(document AS BLOB) FROM activities"
    for kind, activity_id, is_open, document in connection.execute(query):
        yield _Document(kind, f"{activity_id:x}", is_open, partial(_activity, activities.get(kind), document))
    for kind, model in _PREFERENCES.items():
        query = "SELECT id, CAST(document AS BLOB) FROM preferences WHERE kind = ?"
        for owner, document in connection.execute(query, (kind,)):
            yield _Document(
                f"{kind} setting", str(owner), False, partial(model.model_validate_json, document)
            )
    for guild_id, document in connection.execute("SELECT guild_id, CAST(json AS BLOB) FROM server_card_sets"):
        yield _Document("uploaded card set", f"of server {guild_id}", False, partial(_upload, document))
    for day, digest in connection.execute("SELECT day, card_set FROM daily_deals"):
        yield _Document("daily deal", day, False, partial(pinned, digest))


def _activity(model: type[Frozen] | None, document: bytes) -> Frozen:
    if model is None:
        raise ValueError("the kind is unknown")
    return model.model_validate_json(document)


def _upload(document: bytes) -> CardSet | Pool:
    return cards_from_json(document.decode())


def _card_set(document: bytes) -> CardSet:
    return card_set_from_json(document.decode())
