"""The commands share these ways to report a problem and exit."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

import typer

from bot.hosting.findings import Finding, Severity

if TYPE_CHECKING:
    from bot.runtime.settings import Settings

# A supervisor tells by these whether to start the bot again.
MAY_PASS = 1
NEEDS_FIXING = 2


def fail(message: object, status: int = NEEDS_FIXING) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(status)


@contextmanager
def failing_on(problem: type[Exception], lead: str = "", status: int = NEEDS_FIXING) -> Iterator[None]:
    """If the block raises `problem`, end the command and print `lead` followed by the cause."""
    try:
        yield
    except problem as error:
        fail(f"{lead}{error.strerror}." if isinstance(error, OSError) else f"{lead}{error}", status)


def settings_or_exit() -> "Settings":
    from bot.runtime.settings import SettingsError, load_settings

    with failing_on(SettingsError):
        settings, warnings = load_settings()
    for warning in warnings:
        typer.echo(f"Warning: {warning}", err=True)
    return settings


def print_findings(findings: Iterable[tuple[str, Finding]]) -> None:
    """Print the findings, and exit with 1 if any is a failure."""
    failed = False
    for subject, finding in findings:
        typer.echo(f"{finding.verdict:<4}  {subject}: {finding.text}")
        failed |= finding.verdict is Severity.FAIL
    if failed:
        raise typer.Exit(1)
