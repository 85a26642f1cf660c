"""Bringing a database up to this release's schema."""

import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path


def migrations() -> list[str]:
    """The numbered scripts in order. A database's `user_version` counts those that it has had."""
    folder = resources.files("bot.storage").joinpath("migrations")
    scripts = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda f: f.name)
    return [script.read_text(encoding="utf-8") for script in scripts]


def migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(migrations()[version:], start=version + 1):
            connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT;")
