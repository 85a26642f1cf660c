"""These functions copy a database while it is in use, and put a copy back."""

import filecmp
import itertools
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.runtime.stopping import StopRequest
from bot.storage.copies import inventory
from bot.storage.files import (
    DatabaseProblem,
    ForeignDatabase,
    beside,
    check_integrity,
    explained,
    format_of,
    reading,
)
from bot.storage.lock import sole_use
from bot.storage.lost_time import plan_corrections

if sys.platform == "darwin":
    import fcntl

_COMPANIONS = ("-wal", "-shm", "-journal")
_PAGES_A_STEP = 1000
_ABANDONED_AFTER_SECONDS = 3600
# A restore does not upgrade its backup, so these queries name each field in both formats of a table.
# Discord shows what happened after the backup. So each open game gets a new board, and a step that none of
# those buttons carries: a random one, since the same backup may be restored twice.
_REDRAW_OPEN_GAMES = """
    UPDATE tables SET
        delivered = 0,
        document = json_replace(
            document,
            '$.step', 1000000 + abs(random() % 800000000),
            '$.board.number', json_extract(document, '$.board.number') + 1,
            '$.board_number', json_extract(document, '$.board_number') + 1),
        postings = json_set(
            CASE WHEN json_valid(postings) THEN postings ELSE '{}' END,
            '$.restore_mark', hex(randomblob(4)))
    WHERE is_open AND json_valid(document)"""
# Whoever was keeping a table waiting may have moved since, in the time that a restore loses.
_WAIT_AFRESH = """
    UPDATE tables SET deadline = 0, document = json_replace(
        json_remove(
            document,
            '$.clock.waits', '$.lobby.host_call', '$.clock.counted_until', '$.clock.turn_used',
            '$.waits', '$.host_call', '$.counted_until', '$.turn_used'),
        '$.clock.waiting_since', (SELECT coalesce(max(game_time), 0) FROM clock), '$.clock.nudges', 0,
        '$.waiting_since', (SELECT coalesce(max(game_time), 0) FROM clock), '$.nudges', 0)
    WHERE is_open AND json_valid(document)"""

# The club's posts may have been edited or deleted since. A first release's database has no club.
_HAS_CLUB = "SELECT 1 FROM sqlite_master WHERE name = 'activities'"
_REDRAW_POSTS = """
    UPDATE activities SET delivered = 0, postings = (
        SELECT json_group_object(key, json_set(value, '$.digest', '')) FROM json_each(postings))
    WHERE is_open AND json_valid(postings)"""


def back_up(database: Path, target: Path, *, replace: bool = False, stop: StopRequest | None = None) -> None:
    with explained(target):
        _check_target(database, target, replace=replace)
        with _checked_copy(database, target, stop) as copy:
            _check_target(database, target, replace=replace)  # Copying took a while.
            _refuse_to_lose(target, copy)
            _put_in_place(copy, target)


def back_up_beside(database: Path, label: str) -> Path:
    """Back up under a free name. An equal copy is reused, so that repeated failed starts fill no disk."""
    with explained(database), _checked_copy(database, beside(database, f".{label}")) as copy:
        names = _names(database, label)
        target = next(name for name in names if not name.exists() or filecmp.cmp(copy, name, shallow=False))
        _put_in_place(copy, target)
    return target


def restore(backup: Path, database: Path, stop: StopRequest | None = None) -> Path | None:
    """Put a backup in place, and return where the database that it replaced is kept, if there was one."""
    with explained(database), sole_use(database):
        if _same_file(backup, database):
            raise DatabaseProblem(f"{backup} is the database itself. Name a backup.")
        _refuse_foreign(database)
        real = beside(database, "")
        with _checked_copy(backup, real, stop) as copy:
            with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
                connection.execute("BEGIN")
                plan_corrections(connection, real)
                connection.execute(_REDRAW_OPEN_GAMES)
                connection.execute(_WAIT_AFRESH)
                if connection.execute(_HAS_CLUB).fetchone():
                    connection.execute(_REDRAW_POSTS)
                connection.commit()
            kept = _keep_as_it_is(real)
            # SQLite would replay a log that a crash left behind into the restored file.
            for suffix in _COMPANIONS:
                beside(real, suffix).unlink(missing_ok=True)
            _put_in_place(copy, real)
    return kept


def sweep_partial_copies(folder: Path, older_than_seconds: float = _ABANDONED_AFTER_SECONDS) -> None:
    """Delete the half-made copies that a kill or a power cut left, since they hold every player's hand."""
    for partial in folder.glob(".fadao-*.partial*"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime >= older_than_seconds:
                partial.unlink()


def _check_target(database: Path, target: Path, *, replace: bool) -> None:
    if any(_same_file(target, beside(database, suffix)) for suffix in ("", ".lock", *_COMPANIONS)):
        raise DatabaseProblem(f"{target} is the live database, or part of it. Name another file.")
    if target.is_dir():
        raise DatabaseProblem(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    if any(beside(target, suffix).exists() for suffix in _COMPANIONS):
        raise DatabaseProblem(f"{target} is a database in use, or has the log of one. Name another file.")
    if target.exists() and not replace:
        raise DatabaseProblem(f"{target} exists. Name another file, or add --force to replace it.")
    if target.exists() and not target.is_file():
        raise DatabaseProblem(f"{target} is not an ordinary file. Name another.")


def _refuse_to_lose(target: Path, copy: Path) -> None:
    """A nightly `backup --force` would otherwise replace a good backup with that of an emptied database."""
    old = inventory(target) if target.exists() else None
    if old is not None and (new := inventory(copy)) is not None and not old.lasting <= new.held:
        raise DatabaseProblem(
            f"{target} holds games that the database no longer has, and may be their last copy."
            " Name another file, or delete that one first."
        )


def _same_file(one: Path, other: Path) -> bool:
    return beside(one, "") == beside(other, "") or (one.exists() and other.exists() and one.samefile(other))


def _refuse_foreign(database: Path) -> None:
    try:
        with reading(database) as connection:
            format_of(connection, database)
    except ForeignDatabase:
        raise
    except DatabaseProblem:
        pass  # A restore is meant for a database that is missing, damaged or too new.


@contextmanager
def _checked_copy(source: Path, target: Path, stop: StopRequest | None = None) -> Iterator[Path]:
    """Yield a checked copy under a temporary name next to `target`. Only its owner may read it."""
    copy = None
    try:
        with reading(source) as original:
            if format_of(original, source) == 0:
                raise DatabaseProblem(f"{source} is empty.")
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                sweep_partial_copies(target.parent)
                handle, name = tempfile.mkstemp(".partial", ".fadao-", target.parent)
                os.close(handle)
                copy = Path(name)
                _copy_and_check(original, source, copy, stop or StopRequest())
            except (OSError, sqlite3.OperationalError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise DatabaseProblem(f"{source} could not be copied to {target}: {cause}.") from None
        yield copy
    finally:
        if copy is not None:
            for suffix in ("", *_COMPANIONS):
                beside(copy, suffix).unlink(missing_ok=True)


def _copy_and_check(original: sqlite3.Connection, source: Path, copy: Path, stop: StopRequest) -> None:
    def heed_stop(*_: int) -> None:
        if stop.made:
            raise sqlite3.OperationalError("interrupted")

    # Outside a transaction, each move of a running bot would send the copy back to its first step.
    original.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master").fetchall()
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        original.backup(connection, pages=_PAGES_A_STEP, progress=heed_stop)
        original.rollback()
        connection.set_progress_handler(lambda: stop.made, 10_000)
        connection.execute("PRAGMA journal_mode = DELETE")
        check_integrity(connection, source)


def _keep_as_it_is(database: Path) -> Path | None:
    """Copy it byte for byte and with its log, since it may be too damaged for SQLite to copy."""
    parts = [suffix for suffix in ("", "-wal", "-journal") if beside(database, suffix).exists()]
    if not parts:
        return None
    names = _names(database, "before-restore")
    kept = next(name for name in names if not any(beside(name, end).exists() for end in ("", *_COMPANIONS)))
    for suffix in parts:
        _flush(shutil.copy(beside(database, suffix), beside(kept, suffix)))
    _flush_folder(kept.parent)
    return beside(kept, parts[0])


def _names(database: Path, label: str) -> Iterator[Path]:
    yield beside(database, f".{label}")
    yield from (beside(database, f".{label}.{number}") for number in itertools.count(2))


def _put_in_place(copy: Path, target: Path) -> None:
    _flush(copy)
    copy.replace(target)
    _flush_folder(target.parent)


def _flush_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        _flush(folder, os.O_RDONLY)


def _flush(path: Path | str, mode: int = os.O_RDWR) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            with suppress(OSError):  # Some file systems, such as a network share, do not offer it.
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
