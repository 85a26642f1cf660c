"""The checks of `fadao status`: whether the bot that runs on a database is well."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

from bot.hosting.findings import Finding, Verdict
from bot.runtime.setting_values import MOST_BACKUP_DAYS
from bot.storage.copies import daily_copies, set_aside_copies
from bot.storage.files import DatabaseProblem, beside
from bot.storage.lock import is_in_use

_SILENT_SECONDS = 30
_OVERDUE_SECONDS = 10 * 60
"""Twice the longest wait between two tries to deliver a message."""
_DAY = 24 * 3600


class Report(BaseModel):
    at: float
    connected: bool
    servers: int
    open_games: int
    games_waiting: int
    games_shut_out: int
    oldest_undelivered_game: str | None
    oldest_undelivered_seconds: int
    backups_kept: int
    backup_problem: str | None
    fuller_backups: list[str] = []


def report_file(database: Path) -> Path:
    return beside(database, ".status")


def findings(database: Path, now: float) -> Iterator[tuple[str, Finding]]:
    report = _read_report(database, now)
    if isinstance(report, str):
        yield "Bot", Finding(Verdict.FAIL, report)
    else:
        yield "Discord", _connection(report)
        yield "Games", Finding(Verdict.OK, f"{report.open_games} open.")
        yield from (("Messages", finding) for finding in _messages(report))
        if report.backup_problem:
            yield "Backups", Finding(Verdict.FAIL, f"the last try failed. {report.backup_problem}")
        if report.fuller_backups:
            yield "Backups", _loss(report.fuller_backups)
        if not report.backups_kept:
            yield "Backups", Finding(Verdict.NOTE, "FADAO_BACKUPS is 0, so none is made.")
    yield from (("Backups", finding) for finding in _copies(database, now))


def _read_report(database: Path, now: float) -> Report | str:
    """Or why there is none."""
    try:
        if not is_in_use(database):
            return f"none is running on {database}."
        report = Report.model_validate_json(report_file(database).read_bytes())
    except (FileNotFoundError, ValidationError):
        return "it runs, but has not connected yet, or cannot write its report. Its log says which."
    except (OSError, DatabaseProblem) as problem:
        return f"its state cannot be read, so run this as the bot's user. {problem}"
    if now - report.at > _SILENT_SECONDS:
        return f"it has been silent for {_span(now - report.at)}: it hangs, or its disk is full."
    return report


def _connection(report: Report) -> Finding:
    if report.connected:
        return Finding(Verdict.OK, f"connected. Servers: {report.servers}.")
    return Finding(Verdict.FAIL, "not connected. The bot keeps trying, and the games' clocks stand still.")


def _messages(report: Report) -> Iterator[Finding]:
    if report.games_waiting:
        waited = report.oldest_undelivered_seconds
        yield Finding(
            Verdict.FAIL if waited > _OVERDUE_SECONDS else Verdict.OK,
            f"the oldest undelivered has waited {_span(waited)}, in game {report.oldest_undelivered_game}."
            f" Games waiting: {report.games_waiting}.",
        )
    else:
        yield Finding(Verdict.OK, "none is undelivered.")
    if report.games_shut_out:
        text = f"games that wait for their server to give a permission back: {report.games_shut_out}."
        yield Finding(Verdict.NOTE, text)


def _loss(backups: list[str]) -> Finding:
    return Finding(
        Verdict.FAIL,
        f"the database has lost games that these backups hold: {', '.join(backups)}. The first is kept until"
        " you decide. Stop the bot and `fadao restore` it, or delete them all if the loss was intended.",
    )


def _copies(database: Path, now: float) -> Iterator[Finding]:
    daily = list(daily_copies(database).values())
    if daily:
        age = _span(now - daily[-1].stat().st_mtime)
        yield Finding(Verdict.OK, f"the last is {daily[-1]}, made {age} ago. Copies: {len(daily)}.")
    else:
        yield Finding(Verdict.NOTE, "there is none yet.")
    for copy in [*daily, *set_aside_copies(database)]:
        if now - copy.stat().st_mtime > MOST_BACKUP_DAYS * _DAY:
            cause = f"is over {MOST_BACKUP_DAYS} days old, and may hold data that players have erased"
            yield Finding(Verdict.NOTE, f"{copy} {cause}. Delete it.")


def _span(seconds: float) -> str:
    for unit, size in (("days", _DAY), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * size:
            return f"{seconds // size:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"
