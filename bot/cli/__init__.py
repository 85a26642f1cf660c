"""The `fadao` command."""

import typer

from bot.cli import cards, demo, pictures, run

app = typer.Typer(
    help="鬼戏·法驾道引 for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(run.run)
app.command()(demo.demo)
app.add_typer(cards.app, name="cards")
app.command()(pictures.pictures)


def main() -> None:
    app()
