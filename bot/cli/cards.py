"""`fadao cards`: start a card set of one's own, and check it."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import fail
from bot.ui.text.emblem_names import EMBLEMS
from engine.cards import CardSet, CardSetError, read_card_set
from engine.cards.files import SHIPPED, STANDARD, shipped_toml

app = typer.Typer(help="Export and check card sets.", no_args_is_help=True)


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output if left out.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    cards: Annotated[
        str, typer.Option("--cards", help=f"The set to start from: {' or '.join(SHIPPED)}.")
    ] = STANDARD,
) -> None:
    """Write a shipped set as a TOML file to edit."""
    if (name := cards.lower()) not in SHIPPED:
        fail(f"--cards: there is no shipped set {cards!r}; choose {' or '.join(SHIPPED)}.")
    # Bytes, so that the file is UTF-8 whatever the console's code page is.
    data = shipped_toml(name).encode()
    if file is None:
        typer.echo(data, nl=False)
        return
    if file.is_dir():
        fail(f"{file} is a folder; name a file, such as {file / 'my-set.toml'}.", status=1)
    try:
        with file.open("wb" if force else "xb") as output:
            output.write(data)
    except FileExistsError:
        fail(f"{file} already exists; choose another name, or pass --force to replace it.", status=1)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.", status=1)
    typer.echo(f"Wrote the {name} set to {file}. Edit it, then run: fadao cards check {file}")
    if file.suffix.lower() != ".toml":
        typer.echo(
            f"Note: it is TOML text whatever its name. The bot finds it only as {file.stem}.toml.", err=True
        )


@app.command()
def check(file: Annotated[Path, typer.Argument(help="The card set's TOML file.")]) -> None:
    """Say whether a card set can be played, and if not, why."""
    try:
        cards = read_card_set(file)
    except CardSetError as error:
        fail(
            f"{file} cannot be used:" + "".join(f"\n- {problem}" for problem in str(error).splitlines()),
            status=1,
        )
    typer.echo(_summary(cards))
    for note in _unknown_emblems(cards):
        typer.echo(note)


def _unknown_emblems(cards: CardSet) -> Iterator[str]:
    for card in cards:
        if card.emblem and card.emblem not in EMBLEMS:
            guess = "".join(f' Did you mean "{name}"?' for name in get_close_matches(card.emblem, EMBLEMS, 1))
            yield f'Note: {card.id} gets a plain drawing, as there is no emblem "{card.emblem}".{guess}'


def _summary(cards: CardSet) -> str:
    ghosts = sum(card in cards.ghosts for card in cards.public_deck)
    return (
        f"{cards.name} is playable: a starter deck of {len(cards.starter_deck)},"
        f" {len(cards.public_deck) - ghosts} cards for sale, {ghosts} ghosts,"
        f" {len(cards.kings)} kings and {len(cards.heroes)} heroes.\nDigest: {cards.digest}"
    )
