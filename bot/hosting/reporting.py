"""The running bot's half of `fadao status`: it opens no port, so it keeps a small file up to date."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path

from bot.application.client import Fadao
from bot.delivery.permissions import lacking_in
from bot.hosting.daily_backups import DailyBackups
from bot.hosting.status import Report, report_file
from bot.storage.workload import Backlog, backlogs, open_games

log = logging.getLogger(__name__)

REPORT_SECONDS = 5.0


async def keep_reporting(client: Fadao, database: Path, backups: DailyBackups) -> None:
    file, reporter, failing = report_file(database), Reporter(client, backups), False
    _remove(file)  # That of a bot that was killed.
    try:
        while not client.is_closed():
            try:
                if client.is_ready():
                    await asyncio.to_thread(_write, file, await reporter.report(time.monotonic()))
                failing = False
            except Exception:
                if not failing:
                    log.exception("The report for `fadao status` cannot be written")
                failing = True
            await asyncio.sleep(REPORT_SECONDS if client.is_ready() else REPORT_SECONDS / 10)
    finally:
        _remove(file)


class Reporter:
    def __init__(self, client: Fadao, backups: DailyBackups) -> None:
        self._client = client
        self._backups = backups
        self._first_seen: dict[Backlog, float] = {}

    async def report(self, now: float) -> Report:
        client = self._client
        lagging = await backlogs(client.app.database)
        waiting = [backlog for backlog in lagging if not self._is_shut_out(backlog)]
        self._first_seen = {backlog: self._first_seen.get(backlog, now) for backlog in waiting}
        oldest = min(waiting, key=self._first_seen.__getitem__, default=None)
        return Report(
            at=time.time(),
            connected=client.ws is not None and client.ws.open,
            servers=len(client.guilds),
            open_games=await open_games(client.app.database),
            games_waiting=len(waiting),
            games_shut_out=len(lagging) - len(waiting),
            oldest_undelivered_game=None if oldest is None else f"{oldest.table_id:x}",
            oldest_undelivered_seconds=0 if oldest is None else round(now - self._first_seen[oldest]),
            backups_kept=self._backups.copies,
            backup_problem=self._backups.problem,
            fuller_backups=[str(file) for file in self._backups.fuller_copies],
        )

    def _is_shut_out(self, backlog: Backlog) -> bool:
        """That is for the server's people to mend, and no sign of a sick bot."""
        return backlog.channel_id is not None and bool(
            lacking_in(self._client, backlog.channel_id, pictures=False)
        )


def _write(file: Path, report: Report) -> None:
    draft = file.with_name(f"{file.name}.new")
    draft.write_text(report.model_dump_json(), encoding="utf-8")
    draft.replace(file)


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
