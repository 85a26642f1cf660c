"""This package is the `fadao` command."""

import io
import sys

import typer

from bot.cli import (
    backup,
    balance,
    cards,
    checking,
    demo,
    pictures,
    replay,
    run,
    simulate,
    train,
    tune,
    version,
)

app = typer.Typer(
    help="鬼戏·法驾道引 for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(version.options)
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


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A console may have no Chinese.
    app(prog_name="fadao")
