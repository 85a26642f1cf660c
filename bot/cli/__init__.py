"""The `fadao` command."""

import typer

from bot.cli import cards

app = typer.Typer(
    help="鬼戏·法驾道引 for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(cards.app, name="cards")


def main() -> None:
    app()
