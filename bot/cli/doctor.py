"""`fadao doctor`: find out why the bot would not run."""

import logging

import typer


def doctor() -> None:
    """Check the settings, the database, the card sets and the login. Changes nothing."""
    from bot.hosting.doctor import Verdict, findings

    logging.getLogger("discord").setLevel(logging.ERROR)  # The findings say it better.
    failed = False
    for subject, finding in findings():
        typer.echo(f"{finding.verdict:<4}  {subject}: {finding.text}")
        failed |= finding.verdict is Verdict.FAIL
    if failed:
        raise typer.Exit(1)
