"""These functions look into a database file without changing it, and say what is wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path
from urllib.parse import quote

# Every format has these, and they tell our files from those of other programs.
_OUR_TABLES = {"card_sets", "tables", "table_users"}
_OLDEST_SQLITE = (3, 30)  # It brought FILTER to aggregates.

DURABLE_COMMITS = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
"""On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore the second pragma."""


class DatabaseProblem(Exception):
    """The message names the file and the cause, for the operator."""


class DamagedDatabase(DatabaseProblem):
    """The file's contents are at fault, so reading it again will not help."""


class ForeignDatabase(DatabaseProblem):
    """The file is a sound SQLite database, but it belongs to some other program."""


def check_sqlite() -> None:
    """Python uses the system's SQLite, which may lack what our queries need."""
    advice = "Use a Python that brings its own: `uv tool install --managed-python --reinstall .` does."
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise DatabaseProblem(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs {needed} or later. {advice}"
        )
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT json_valid('{}')")
        except sqlite3.OperationalError:
            raise DatabaseProblem(f"This Python's SQLite was built without JSON. {advice}") from None


def migrations() -> list[str]:
    """Return the scripts in order. A database's format, its `user_version`, counts those it has had."""
    folder = resources.files("bot.storage").joinpath("migrations")
    scripts = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda f: f.name)
    for number, script in enumerate(scripts, start=1):
        if not script.name.startswith(f"{number:03}_"):
            raise DatabaseProblem(f"The migration {script.name} is out of order: {number:03} is due.")
    return [script.read_text(encoding="utf-8") for script in scripts]


def beside(path: Path, suffix: str) -> Path:
    """Name a companion file. Like SQLite's own, it lies beside the real file and not beside a link to it."""
    return Path(os.path.realpath(path) + suffix)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseProblem(f"{error.filename or path} cannot be used: {error.strerror}.") from None
    except sqlite3.Error as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_NOTADB":
            raise _not_a_database(path) from None
        if name.startswith("SQLITE_CORRUPT"):
            raise damaged(path, str(error)) from None
        raise DatabaseProblem(f"{path} cannot be used: {error}.") from None


def damaged(path: Path, cause: str) -> DamagedDatabase:
    return DamagedDatabase(f"{path} is damaged ({cause}). `fadao restore` puts a sound backup in place.")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    with explained(path):
        _refuse_folder(path)
        refuse_orphaned_log(path)
        if not path.exists():
            raise DatabaseProblem(f"{path} does not exist.")
        if beside(path, "-wal").exists():
            mode = "mode=ro"  # Otherwise closing would fold the log into the file.
        elif os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK):
            mode = "mode=rw"  # Otherwise closing would leave an empty log behind.
        else:
            mode = "immutable=1"
        # With the host left empty, a Windows network share is part of the path, as SQLite wants it.
        address = f"file:///{quote(os.fsencode(path.resolve().as_posix().removeprefix('/')))}?{mode}"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """Return the format, which is 0 for an empty file. Refuse a file that this release must not touch."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if path.stat().st_size == 1:  # SQLite takes a single byte for an empty file.
        raise _not_a_database(path)
    if version == 0 and not names:
        return 0
    if version < 1 or not names >= _OUR_TABLES:
        raise ForeignDatabase(f"{path} is some other program's database. It was left as it is.")
    if version > (known := len(migrations())):
        raise DatabaseProblem(
            f"{path} is from a newer release (format {version}; this release reads up to {known}). It was"
            " left as it is. Upgrade fadao, or restore the backup that was taken before the upgrade."
        )
    return version


def check_integrity(connection: sqlite3.Connection, path: Path) -> None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])


def refuse_orphaned_log(path: Path) -> None:
    """SQLite deletes the log of a missing or empty file, although the latest moves may be only there."""
    log = beside(path, "-wal")
    if log.exists() and log.stat().st_size and not (path.exists() and path.stat().st_size):
        raise DamagedDatabase(
            f"{path} is missing or empty, but its log {log} is still there. Put the file back, or run"
            " `fadao restore` with a backup. To begin afresh, first move or delete the log."
        )


def check_writable(path: Path) -> None:
    """Check, without writing anything, that the bot could keep its database here."""
    with explained(path):
        _refuse_folder(path)
        folder = next(parent for parent in beside(path, "").parents if parent.exists())
        if not folder.is_dir():
            raise DatabaseProblem(f"{path} cannot be made, because {folder} is a file and not a folder.")
        for part in (path, folder, beside(path, "-wal"), beside(path, "-shm")):
            if part.exists() and not os.access(part, os.R_OK | os.W_OK):
                raise DatabaseProblem(f"{part} is read-only for this user, and the bot must write there.")


def _not_a_database(path: Path) -> DamagedDatabase:
    return DamagedDatabase(f"{path} is not a database. It was left as it is.")


def _refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise DatabaseProblem(f"{path} is a folder. Name a file, such as {path / 'fadao.db'}.")
