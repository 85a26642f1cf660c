"""The bot backs itself up once a day, into a folder beside the database."""

import asyncio
import logging
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

from bot.runtime.setting_values import MOST_BACKUP_DAYS
from bot.runtime.stopping import StopRequest
from bot.storage.backup import back_up, sweep_partial_copies
from bot.storage.copies import Row, daily_copies, inventory, set_aside_copies
from bot.storage.files import DatabaseProblem, beside, explained

log = logging.getLogger(__name__)

LOOK_SECONDS = 30.0
"""The bot checks this often whether a backup is due. The first wait lets it catch up on messages."""
RETRY_SECONDS = 15 * 60.0


class DailyBackups:
    def __init__(self, database: Path, copies: int) -> None:
        self.copies = copies
        self.problem: str | None = None
        """This says why the last attempt failed, if it did."""
        self.fuller_copies: list[Path] = []
        """These backups hold games which the newest one lacks. They are listed newest first."""
        self._rotated: tuple[date, list[Path]] | None = None
        self._database = database
        self._folder = beside(database, ".backups")
        self._stop = StopRequest()

    async def run(self) -> None:
        """Make backups until cancelled. A copy that is under way then is abandoned and deleted."""
        try:
            while self.copies:
                await asyncio.sleep(RETRY_SECONDS if self.problem else LOOK_SECONDS)
                await asyncio.to_thread(self.catch_up, datetime.now(UTC).date())
        finally:
            self._stop.made = True

    def catch_up(self, today: date) -> None:
        try:
            with explained(self._folder):
                try:
                    self._rotate(today)  # This may free the room that the new copy needs.
                finally:
                    if today not in daily_copies(self._database):
                        self._copy(self._folder / f"{today}.db")
                self._rotate(today)
            self.problem = None
        except DatabaseProblem as problem:
            self.problem = str(problem)
            if not self._stop.made:
                log.error("The daily backup failed, and is tried again in a quarter of an hour. %s", problem)

    def _copy(self, target: Path) -> None:
        self._folder.mkdir(0o700, exist_ok=True)
        sweep_partial_copies(self._folder, older_than_seconds=0)  # Nothing else copies to this folder.
        sweep_partial_copies(self._folder.parent)
        # A backup must never take the room that the games need.
        needed, free = 2 * self._database.stat().st_size, shutil.disk_usage(self._folder).free
        if free < needed:
            raise DatabaseProblem(
                f"{self._folder} has {free / 1e6:.1f} MB free, and a copy needs {needed / 1e6:.1f}."
                " Make room, or lower FADAO_BACKUPS."
            )
        back_up(self._database, target, stop=self._stop)
        log.info("Backed up to %s", target)

    def _rotate(self, today: date) -> None:
        """Delete the copies that are too many or too old, but never the last sound copy of anything."""
        if self._rotated == self._state(today):
            return  # Reading every copy is slow, and the result would be the same.
        past = [(day, file) for day, file in daily_copies(self._database).items() if day <= today]
        # `accounted` is what the newest copy holds or a restore gave up. `kept` adds the older copies.
        accounted: set[Row] = set()
        kept: set[Row] = set()
        sound, fuller = 0, []
        for day, file in reversed(past):
            if self._stop.made:
                return
            found = inventory(file)
            if found is not None and not sound:
                accounted = found.held | self._given_up()
                kept = set(accounted)
            is_last_copy = found is not None and (not sound or not found.lasting <= kept)
            if not is_last_copy and (sound >= self.copies or (today - day).days >= MOST_BACKUP_DAYS):
                file.unlink()
            elif found is not None:
                sound += 1
                kept |= found.held
                if not found.lasting <= accounted:
                    fuller.append(file)
        if fuller and not self.fuller_copies:
            log.warning("The database has lost games that %s still holds. See `fadao status`.", fuller[0])
        self.fuller_copies, self._rotated = fuller, self._state(today)

    def _given_up(self) -> set[Row]:
        """A restore gives up the latest games on purpose, and keeps them in a copy of its own."""
        replaced = set_aside_copies(self._database, ("before-restore",))
        return {row for file in replaced if (found := inventory(file)) for row in found.held}

    def _state(self, today: date) -> tuple[date, list[Path]]:
        return today, [*daily_copies(self._database).values(), *set_aside_copies(self._database)]
