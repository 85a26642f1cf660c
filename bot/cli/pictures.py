"""`fadao pictures`: see the art, or a card set of one's own, with no bot."""

from pathlib import Path
from typing import Annotated

import typer

from bot.ui.text import Language
from engine.cards import CardSetError, read_card_set, standard_set


def pictures(
    folder: Annotated[Path, typer.Argument(help="Where to write; made if it is missing.")],
    language: Annotated[
        Language, typer.Option(help="The language of the pictures.", case_sensitive=False)
    ] = Language.ENGLISH,
    cards: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A card set to draw instead of the standard one.")
    ] = None,
) -> None:
    """Draw a board in mid-game, a hand, the legend and a sheet of every card."""
    # Imported here, so that other commands start without Pillow.
    from bot.ui.picture import SUFFIX
    from bot.ui.picture.samples import sample_pictures

    try:
        card_set = standard_set() if cards is None else read_card_set(cards)
    except CardSetError as error:
        raise typer.BadParameter(str(error), param_hint="--cards") from error
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture in sample_pictures(card_set, language).items():
            file = folder / f"{name}-{language}.{SUFFIX}"
            file.write_bytes(picture)
            typer.echo(file)
    except OSError as error:
        raise typer.BadParameter(
            f"cannot write to {folder}: {error.strerror}", param_hint="FOLDER"
        ) from error
