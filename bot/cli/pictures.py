"""`fadao pictures` draws the art of any card set without running the bot."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import failing_on
from bot.cli.simulating import CardsFile, card_set
from bot.ui.text import Language


def pictures(
    folder: Annotated[Path, typer.Argument(help="Where to write; made if it is missing.")],
    language: Annotated[
        Language, typer.Option(help="The language of the pictures.", case_sensitive=False)
    ] = Language.ENGLISH,
    cards: CardsFile = None,
) -> None:
    """Draw a board in mid-game and a sheet of every card with its rule."""
    # These are imported here, so that other commands start without Pillow.
    from bot.ui.picture import SUFFIX
    from bot.ui.picture.samples import sample_pictures

    chosen = card_set(cards)
    with failing_on(OSError, f"FOLDER: cannot write to {folder}: "):
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture in sample_pictures(chosen, language).items():
            file = folder / f"{name}-{language}.{SUFFIX}"
            file.write_bytes(picture)
            typer.echo(file)
