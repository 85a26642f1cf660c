"""`fadao backup` copies the database, and `fadao restore` puts a copy back."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import failing_on, settings_or_exit
from bot.runtime.stopping import StopRequest


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the database to one file. Safe while the bot runs."""
    from bot.storage.backup import back_up
    from bot.storage.files import DatabaseProblem

    database = settings_or_exit().fadao_database.absolute()
    with failing_on(DatabaseProblem, "No backup was made. "), StopRequest().listening() as stop:
        back_up(database, file, replace=force, stop=stop)
    typer.echo(f"Backed up {database} to {file}.")


def restore(file: Annotated[Path, typer.Argument(help="The backup to go back to.")]) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    from bot.storage import backup
    from bot.storage.files import DatabaseProblem

    database = settings_or_exit().fadao_database.absolute()
    with failing_on(DatabaseProblem, "Nothing was restored. "), StopRequest().listening() as stop:
        kept = backup.restore(file, database, stop)
    typer.echo(f"Restored {database} from {file}.")
    typer.echo("Anyone who erased their data after that backup is in it again. Tell your players.")
    if kept is not None:
        typer.echo(f"The database that it replaced is kept as {kept}.")
