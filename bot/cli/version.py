"""`fadao --version`."""

from typing import Annotated

import typer


def _show(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        typer.echo(f"fadao {metadata.version('fadao')}")
        raise typer.Exit


def options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass
