"""Upgrades are whole or not at all, and a file that is not ours to change stays as it is."""

import os

import pytest

from bot.storage import files
from bot.storage.files import DatabaseProblem
from bot.storage.lock import sole_use
from bot.storage.migrate import migrate
from tests.support.sql import contents, execute, leave_as_after_a_crash


@pytest.fixture
def release(monkeypatch):
    """Pretend that these scripts follow the first."""
    first = files.migrations()[0]

    def release(*scripts):
        for module in ("files", "migrate"):
            monkeypatch.setattr(f"bot.storage.{module}.migrations", lambda: [first, *scripts])

    return release


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_database_needs_no_backup(home, exists):
    path = home / "fadao.db" if exists else home / "new/folder/fadao.db"
    if exists:
        path.touch()
    migrate(path)
    migrate(path)
    assert execute(path, "PRAGMA user_version") == [(len(files.migrations()),)]
    assert list(path.parent.iterdir()) == [path]


def test_an_upgrade_takes_a_backup_first(database, release):
    before = contents(database)
    release("DELETE FROM clock -- no semicolon", "CREATE TABLE later (a);")
    migrate(database)
    assert execute(database, "PRAGMA user_version") == [(3,)]
    assert execute(database, "SELECT * FROM clock") == execute(database, "SELECT * FROM later") == []
    assert contents(database.with_name("fadao.db.format-1")) == before


def test_a_failed_upgrade_changes_nothing_and_piles_up_no_backups(database, release, home):
    before = contents(database)
    release("DELETE FROM clock;", "CREATE TABLE later (a); DROP TABLE missing;")
    for _ in range(3):
        with pytest.raises(DatabaseProblem, match="stays at format 1: no such table: missing"):
            migrate(database)
    assert contents(database) == before
    assert sorted(file.name for file in home.iterdir()) == ["fadao.db", "fadao.db.format-1"]


def test_an_earlier_backup_is_not_overwritten(database, release, home):
    (home / "fadao.db.format-1").write_text("earlier")
    release("SELECT 1;")
    migrate(database)
    assert (home / "fadao.db.format-1").read_text() == "earlier"
    assert execute(home / "fadao.db.format-1.2", "PRAGMA user_version") == [(1,)]


def test_without_a_backup_there_is_no_upgrade(database, release, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    release("DELETE FROM clock;")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(DatabaseProblem, match="No space left"):
        migrate(database)
    assert execute(database, "PRAGMA user_version") == [(1,)]


def test_a_gap_in_the_numbers_is_noticed(tmp_path, monkeypatch):
    (tmp_path / "migrations").mkdir()
    for name in ("001_a.sql", "003_b.sql"):
        (tmp_path / "migrations" / name).touch()
    monkeypatch.setattr(files.resources, "files", lambda _: tmp_path)
    with pytest.raises(DatabaseProblem, match="002 is due"):
        files.migrations()


def foreign(version):
    def make(path):
        path.unlink()
        execute(path, "CREATE TABLE recipes (a)")
        execute(path, f"PRAGMA user_version = {version}")

    return make


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer release"),
        (lambda path: leave_as_after_a_crash(path, "PRAGMA user_version = 999"), "newer release"),
        (foreign(0), "other program"),
        (foreign(1), "other program"),
        (foreign(999), "other program"),
        (lambda path: path.write_text("not SQLite"), "not a database"),
        (lambda path: path.write_text("\n"), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(database, home, spoil, cause):
    def snapshot():
        return {file.name: file.read_bytes() for file in home.iterdir() if not file.name.endswith("-shm")}

    spoil(database)
    before = snapshot()
    with pytest.raises(DatabaseProblem, match=cause):
        migrate(database)
    assert snapshot() == before


def test_a_place_that_cannot_hold_a_database_is_named(database, home):
    with pytest.raises(DatabaseProblem, match="is a folder"):
        migrate(home)
    with pytest.raises(DatabaseProblem, match="is a file and not a folder"):
        migrate(database / "inner/fadao.db")


@pytest.mark.parametrize("name", ["fadao.db", ""])
def test_a_read_only_file_or_folder_is_named(database, home, monkeypatch, name):
    # This is not done by chmod, which does not bind root.
    monkeypatch.setattr(os, "access", lambda path, mode: not (path == home / name and mode & os.W_OK))
    with pytest.raises(DatabaseProblem, match="read-only") as caught:
        migrate(database)
    assert str(caught.value).startswith(f"{home / name} is")


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
def test_the_lock_holds_through_a_link_and_ends_with_its_user(database, home):
    (home / "link.db").symlink_to(database)
    with sole_use(database), pytest.raises(DatabaseProblem, match="in use"), sole_use(home / "link.db"):
        pass
    with sole_use(home / "link.db"):
        pass
