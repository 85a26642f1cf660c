"""These tests cover `fadao backup` and `fadao restore`."""

import os
import signal
import sqlite3
from contextlib import closing

import pytest

from bot.storage import backup
from bot.storage.backup import back_up, restore
from bot.storage.files import DatabaseProblem
from bot.storage.lock import sole_use
from bot.storage.migrate import migrate
from tests.support import payloads
from tests.support.playing import move_by_dm, play_on
from tests.support.sql import contents, execute, leave_as_after_a_crash, spoil_an_index


def names(folder):
    return sorted(file.name for file in folder.iterdir())


async def test_a_backup_of_a_running_game_is_restored_and_played_on(world, tmp_path):
    movers = dict.fromkeys(await world.begin(*world.people(2)), move_by_dm)
    saved, _ = await play_on(world, movers, until=lambda table: table.game.turn > 2 and table.play.undo)
    back_up(world.database, tmp_path / "backup.db")
    await play_on(world, movers, until=lambda table: table.game.turn > 5)
    await world.core.close()

    restore(tmp_path / "backup.db", world.database)
    await world.restart()

    assert (restored := await world.table()).play == saved.play
    active = next(person for person in movers if person.id == saved.active_seat.player)
    assert {control.step for control, _ in payloads.controls(active.dms[-1])} - {0} == {restored.step}
    table, _ = await play_on(world, movers, until=lambda table: table.game.turn > 8)
    assert table.game.turn == 9


def test_a_backup_holds_what_is_committed_and_nothing_else(fadao, database, home):
    with sole_use(database), closing(sqlite3.connect(database, isolation_level=None)) as bot:
        bot.executescript("UPDATE clock SET game_time = 7; BEGIN IMMEDIATE; UPDATE clock SET game_time = 8")
        assert fadao("backup", "out/copy.db").exit_code == 0
        bot.commit()
    assert names(home / "out") == ["copy.db"]
    assert execute(home / "out/copy.db", "SELECT game_time FROM clock") == [(7,)]


def test_a_file_is_replaced_only_with_force(fadao, database, home):
    (home / "copy.db").write_text("precious")
    refused = fadao("backup", "copy.db")
    assert (refused.exit_code, (home / "copy.db").read_text()) == (2, "precious")
    assert "--force" in refused.stderr
    assert fadao("backup", "copy.db", "--force").exit_code == 0
    assert contents(home / "copy.db") == contents(database)


def test_not_even_force_replaces_the_last_copy_of_lost_games(fadao, database, home):
    fadao("backup", "copy.db")
    assert fadao("backup", "copy.db", "--force").exit_code == 0
    saved = contents(home / "copy.db")
    execute(database, "DELETE FROM tables")
    refused = fadao("backup", "copy.db", "--force")
    assert (refused.exit_code, contents(home / "copy.db")) == (2, saved)
    assert "may be their last copy" in refused.stderr


@pytest.mark.parametrize("lose", [lambda path: path.unlink(), lambda path: path.write_bytes(b"")])
def test_a_log_without_its_database_survives_a_start_and_a_restore(fadao, database, home, lose):
    fadao("backup", "copy.db")
    leave_as_after_a_crash(database, "UPDATE clock SET game_time = 999")
    log = (home / "fadao.db-wal").read_bytes()
    lose(database)
    with pytest.raises(DatabaseProblem, match="its log"):
        migrate(database)
    assert fadao("restore", "copy.db").exit_code == 0
    assert (home / "fadao.db.before-restore-wal").read_bytes() == log


@pytest.mark.parametrize(
    "target", ["fadao.db", "sub/../fadao.db", "fadao.db-wal", "fadao.db.lock", "hard.db"]
)
def test_not_even_force_writes_on_the_live_database(fadao, database, home, target):
    (home / "hard.db").hardlink_to(database)
    before = database.read_bytes()
    result = fadao("backup", target, "--force")
    assert (result.exit_code, database.read_bytes()) == (2, before)
    assert "live database" in result.stderr


def test_a_backup_that_fails_leaves_the_last_one_and_no_half_file(fadao, database, home, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    (home / "copy.db").write_text("last night's")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space left" in fadao("backup", "copy.db", "--force").stderr
    assert (names(home), (home / "copy.db").read_text()) == (["copy.db", "fadao.db"], "last night's")


def test_a_damaged_or_missing_database_gives_no_backup(fadao, database, home):
    assert "is a folder" in fadao("backup", ".").stderr
    spoil_an_index(database)
    assert "is damaged" in fadao("backup", "copy.db").stderr
    database.unlink()
    assert "does not exist" in fadao("backup", "copy.db").stderr
    assert names(home) == []


def test_a_restore_is_not_undone_by_a_leftover_log_and_keeps_what_it_replaces(fadao, database, home):
    fadao("backup", "copy.db")
    before = execute(database, "SELECT game_time FROM clock")
    leave_as_after_a_crash(database, "UPDATE clock SET game_time = 999")

    result = fadao("restore", "copy.db")

    assert execute(database, "SELECT game_time FROM clock") == before
    assert "fadao.db.before-restore" in result.stdout
    assert execute(home / "fadao.db.before-restore", "SELECT game_time FROM clock") == [(999,)]


@pytest.mark.parametrize("spoil", [lambda path: path.write_text("ruined" * 99), lambda path: path.unlink()])
def test_a_ruined_or_lost_database_is_restored(fadao, database, spoil):
    fadao("backup", "copy.db")
    games = "SELECT json_remove(document, '$.step', '$.board.number', '$.board_number') FROM tables"
    before = execute(database, games)
    spoil(database)
    assert fadao("restore", "copy.db").exit_code == 0
    assert execute(database, games) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (spoil_an_index, "is damaged"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.unlink(), "does not exist"),
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer release"),
    ],
)
def test_a_bad_backup_replaces_nothing(fadao, database, home, spoil, cause):
    fadao("backup", "copy.db")
    spoil(home / "copy.db")
    before = database.read_bytes()
    result = fadao("restore", "copy.db")
    assert (result.exit_code, database.read_bytes()) == (2, before)
    assert cause in result.stderr


def test_nothing_is_restored_under_a_running_bot_or_over_another_programs_file(fadao, database):
    fadao("backup", "copy.db")
    with sole_use(database):
        assert "in use" in fadao("restore", "copy.db").stderr
    database.unlink()
    execute(database, "CREATE TABLE recipes (a)")
    assert "other program" in fadao("restore", "copy.db").stderr
    assert execute(database, "SELECT * FROM recipes") == []


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGINT", "SIGHUP"])
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_signal_in_mid_copy_leaves_no_part_of_it(fadao, database, home, monkeypatch, command, how):
    back_up(database, home / "old.db")
    before, copy_and_check = database.read_bytes(), backup._copy_and_check

    def signalled(*arguments):
        assert list(home.glob(".fadao-*"))
        signal.raise_signal(getattr(signal, how))
        copy_and_check(*arguments)

    monkeypatch.setattr(backup, "_copy_and_check", signalled)
    inherited = signal.signal(
        getattr(signal, how), lambda *_: pytest.fail("the signal would end the process")
    )
    try:
        result = fadao(command, "new.db" if command == "backup" else "old.db")
    finally:
        signal.signal(getattr(signal, how), inherited)

    assert (result.exit_code, database.read_bytes()) == (2, before)
    assert "interrupted" in result.stderr
    assert set(names(home)) - {"fadao.db.lock"} == {"fadao.db", "old.db"}


def test_the_next_backup_clears_what_a_kill_left_but_not_a_copy_under_way(fadao, database, home):
    for name in (".fadao-killed.partial", ".fadao-killed.partial-journal", ".fadao-busy.partial"):
        (home / name).touch()
        if "killed" in name:
            os.utime(home / name, (0, 0))
    fadao("backup", "copy.db")
    assert names(home) == [".fadao-busy.partial", "copy.db", "fadao.db"]


def test_a_backup_ends_although_the_bot_writes_between_all_its_steps(database, home, monkeypatch):
    monkeypatch.setattr(backup, "_PAGES_A_STEP", 1)
    with closing(sqlite3.connect(database, isolation_level=None)) as bot:
        bot.executescript("PRAGMA synchronous = OFF; UPDATE clock SET game_time = 0")

        class WritesWhenAsked:
            @property
            def made(self):
                ((moves,),) = bot.execute("UPDATE clock SET game_time = game_time + 1 RETURNING game_time")
                return moves > 1000

        back_up(database, home / "copy.db", stop=WritesWhenAsked())
    assert execute(home / "copy.db", "SELECT game_time FROM clock") == [(0,)]
    assert execute(database, "SELECT game_time > 5 FROM clock") == [(1,)]
