import asyncio
import shutil
import threading
import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from bot.hosting import daily_backups
from bot.hosting.daily_backups import DailyBackups
from bot.storage import backup
from bot.storage.copies import daily_copies
from bot.storage.migrate import migrate
from tests.support import recorded
from tests.support.loopback.waiting import until
from tests.support.sql import contents, execute, spoil_an_index

FIRST = date(2026, 1, 1)


def run_on(backups, *days):
    for day in days:
        backups.catch_up(FIRST + timedelta(day))


def kept(database):
    return [(day - FIRST).days for day in daily_copies(database)]


def test_one_copy_a_day_of_which_the_newest_are_kept_and_can_be_restored(database, home, fadao):
    backups = DailyBackups(database, copies=3)
    run_on(backups, 0, 1, 2, 3, 4)
    saved = contents(database)
    execute(database, "DELETE FROM table_users")
    run_on(backups, 4)

    assert kept(database) == [2, 3, 4]
    assert contents(home / "fadao.db.backups/2026-01-05.db") == saved
    assert fadao("restore", "fadao.db.backups/2026-01-05.db").exit_code == 0
    assert execute(database, "SELECT count(*) > 0 FROM table_users") == [(1,)]


def test_what_was_erased_is_in_no_copy_after_thirty_days_however_seldom_the_bot_ran(database):
    backups = DailyBackups(database, copies=7)
    run_on(backups, 0, 10, 29)
    assert kept(database) == [0, 10, 29]
    run_on(backups, 30)
    assert kept(database) == [10, 29, 30]


def test_the_hosts_own_files_stay_and_what_a_kill_left_goes(database, home):
    folder = home / "fadao.db.backups"
    folder.mkdir()
    for name in ("mine.db", "2020-13-45.db", "2030-01-01.db", ".fadao-x.partial"):
        (folder / name).touch()
    run_on(DailyBackups(database, copies=1), 0, 1)
    assert sorted(file.name for file in folder.iterdir()) == [
        "2020-13-45.db",
        "2026-01-02.db",
        "2030-01-01.db",
        "mine.db",
    ]


def test_a_damaged_database_never_displaces_the_last_good_copy(database, caplog):
    backups = DailyBackups(database, copies=1)
    run_on(backups, 0)
    spoil_an_index(database)
    run_on(backups, 1, 90)
    assert kept(database) == [0]
    assert "is damaged" in backups.problem
    assert "The daily backup failed" in caplog.text


def replace_with_a_new_one(database):
    migrate(other := database.with_name("other.db"))
    other.replace(database)


@pytest.mark.parametrize("lose", [replace_with_a_new_one, lambda path: execute(path, "DELETE FROM tables")])
@pytest.mark.parametrize("copies", [1, 7])
def test_an_emptied_database_never_displaces_the_last_copy_of_the_games(database, home, lose, copies):
    migrate(database)  # The copy that this leaves has the games too, but not their later moves.
    run_on(DailyBackups(database, copies), 0, 1, 2)
    saved, last = contents(database), home / "fadao.db.backups/2026-01-03.db"
    lose(database)

    run_on(backups := DailyBackups(database, copies), *range(40, 50))

    assert kept(database) == [2, *range(50 - copies, 50)]
    assert (contents(last), backups.fuller_copies) == (saved, [last])
    last.unlink()
    run_on(backups, 49)
    assert not backups.fuller_copies


def test_what_erasing_deletes_is_no_loss_and_keeps_no_copy_past_its_time(home):
    database = recorded.build_database(5, home / "fadao.db")
    run_on(backups := DailyBackups(database, copies=7), 0)
    assert execute(database, "DELETE FROM tables WHERE channel_id IS NULL RETURNING id")
    for name in ("results", "ratings", "daily_tries", "preferences", "table_users"):
        execute(database, f"DELETE FROM {name}")
    execute(database, "UPDATE tables SET channel_id = NULL")
    run_on(backups, 30)
    assert (kept(database), backups.fuller_copies) == ([30], [])


def test_going_back_to_an_earlier_backup_keeps_no_copy_past_its_time(database, home, fadao):
    run_on(backups := DailyBackups(database, copies=7), 0)
    execute(home / "fadao.db.backups/2026-01-01.db", "DELETE FROM tables WHERE is_open")
    run_on(backups, 1)
    assert fadao("restore", "fadao.db.backups/2026-01-01.db").exit_code == 0
    run_on(backups, 40)
    assert (kept(database), backups.fuller_copies) == ([40], [])


@pytest.mark.parametrize("spoil", [spoil_an_index, lambda path: path.write_bytes(b"")])
def test_a_damaged_backup_never_displaces_a_sound_one(database, home, spoil):
    run_on(DailyBackups(database, copies=7), 0, 1)
    spoil(home / "fadao.db.backups/2026-01-02.db")
    spoil_an_index(database)
    run_on(DailyBackups(database, copies=1), 2, 90)
    assert kept(database) == [0]


def test_it_leaves_the_last_room_to_the_games_and_recovers(database, monkeypatch):
    backups, disk = DailyBackups(database, copies=7), SimpleNamespace(free=database.stat().st_size + 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    run_on(backups, 0)
    assert not kept(database)
    assert "Make room" in backups.problem
    disk.free *= 2
    run_on(backups, 0)
    assert (kept(database), backups.problem) == ([0], None)


def test_a_folder_that_cannot_be_made_is_named(database, home):
    (home / "fadao.db.backups").touch()
    run_on(backups := DailyBackups(database, copies=7), 0)
    assert "fadao.db.backups cannot be used" in backups.problem


@pytest.mark.parametrize("copies", [0, 1])
async def test_it_runs_by_itself_unless_it_is_turned_off(database, monkeypatch, copies):
    monkeypatch.setattr(daily_backups, "LOOK_SECONDS", 0.01)
    running = asyncio.create_task(DailyBackups(database, copies).run())
    await until(lambda: running.done() or daily_copies(database), "a backup")
    running.cancel()
    assert len(daily_copies(database)) == copies


async def test_a_stop_abandons_the_copy_and_is_no_error(database, home, monkeypatch, caplog):
    monkeypatch.setattr(daily_backups, "LOOK_SECONDS", 0)
    begun, copy_and_check = threading.Event(), backup._copy_and_check

    def slow(*arguments):
        begun.set()
        for _ in range(6000):
            if not arguments[-1].made:
                time.sleep(0.01)
        copy_and_check(*arguments)

    monkeypatch.setattr(backup, "_copy_and_check", slow)
    backups = DailyBackups(database, copies=7)
    running = asyncio.create_task(backups.run())
    await until(begun.is_set, "the copy to begin")
    running.cancel()
    await until(lambda: backups.problem, "the copy to end")
    assert (list((home / "fadao.db.backups").iterdir()), caplog.text) == ([], "")
