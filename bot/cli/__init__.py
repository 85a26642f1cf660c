"""This package is the `fadao` command."""

import io
import sys
from typing import Annotated

import typer

from bot.cli import backup, balance, cards, checking, demo, pictures, replay, run, simulate, train, tune

app = typer.Typer(
    help="鬼戏·法驾道引 for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(checking.init)
app.command()(run.run)
app.command()(checking.status)
app.command()(checking.doctor)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(demo.demo)
app.add_typer(cards.app, name="cards")
app.command()(pictures.pictures)
app.command()(replay.replay)
app.command()(simulate.simulate)
app.command()(balance.balance)
app.command()(tune.tune)
app.command()(train.train)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        typer.echo(f"fadao {metadata.version('fadao')}")
        raise typer.Exit


@app.callback()
def options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may have no Chinese.
    app(prog_name="fadao")
