"""The bot's own backups: one a day, in a folder beside the database."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path

from bot.runtime.setting_values import MOST_BACKUP_DAYS
from bot.runtime.stopping import StopRequest
from bot.storage.backup import back_up, sweep_partial_copies
from bot.storage.files import DatabaseProblem, beside, explained

log = logging.getLogger(__name__)

LOOK_SECONDS = 30.0
"""Also the wait after a start, when the bot has messages to catch up on."""
RETRY_SECONDS = 15 * 60.0


def daily_copies(database: Path) -> dict[date, Path]:
    """Oldest first. Any other file in that folder is the host's own, and is left alone."""
    copies = {}
    for file in sorted(beside(database, ".backups").glob("????-??-??.db")):
        with suppress(ValueError):
            copies[date.fromisoformat(file.stem)] = file
    return copies


class DailyBackups:
    def __init__(self, database: Path, copies: int) -> None:
        self.copies = copies
        self.problem: str | None = None
        """Why the last try failed."""
        self._database = database
        self._folder = beside(database, ".backups")
        self._stop = StopRequest()

    async def run(self) -> None:
        """Cancelling it abandons a copy that is under way, and leaves none of it."""
        try:
            while self.copies:
                await asyncio.sleep(RETRY_SECONDS if self.problem else LOOK_SECONDS)
                await asyncio.to_thread(self.catch_up, datetime.now(UTC).date())
        finally:
            self._stop.made = True

    def catch_up(self, today: date) -> None:
        try:
            with explained(self._folder):
                self._drop_old_copies(today)
                if today not in daily_copies(self._database):
                    self._copy(self._folder / f"{today}.db")
                    self._drop_old_copies(today)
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

    def _drop_old_copies(self, today: date) -> None:
        """The newest always stays, however old: it may be all there is."""
        past = [(day, file) for day, file in daily_copies(self._database).items() if day <= today]
        for newer, (day, file) in enumerate(reversed(past)):
            if newer >= self.copies or (newer and (today - day).days >= MOST_BACKUP_DAYS):
                file.unlink()
