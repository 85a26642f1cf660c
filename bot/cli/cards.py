"""`fadao cards` exports a card set to edit, and checks the result."""

from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import fail
from bot.table.language import Language
from bot.ui.text.emblem_names import EMBLEMS
from engine.cards import CardSet, CardSetError, Pool, read_cards
from engine.cards.files import SHIPPED, SHIPPED_POOLS, STANDARD, shipped_toml

app = typer.Typer(help="Export and check card sets.", no_args_is_help=True)

_EXPORTED = [*SHIPPED, *SHIPPED_POOLS]


@app.command()
def export(
    file: Annotated[Path | None, typer.Argument(help="Where to write; standard output if left out.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    cards: Annotated[
        str, typer.Option("--cards", help=f"The set to start from: {' or '.join(_EXPORTED)}.")
    ] = STANDARD,
) -> None:
    """Write a shipped set as a TOML file to edit."""
    if (name := cards.lower()) not in _EXPORTED:
        fail(f"--cards: there is no shipped set {cards!r}; choose {' or '.join(_EXPORTED)}.")
    # Writing bytes makes the file UTF-8, whatever the console's code page is.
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
def check(
    file: Annotated[Path, typer.Argument(help="The TOML file of a card set or a pool.")],
    rules: Annotated[
        bool, typer.Option("--rules", help="Also print each card as players will read it.")
    ] = False,
    language: Annotated[
        Language, typer.Option(case_sensitive=False, help="The language of --rules.")
    ] = Language.ENGLISH,
) -> None:
    """Say whether a card set can be played, and if not, list why."""
    try:
        read = read_cards(file)
    except CardSetError as error:
        fail(f"{file} cannot be used:" + "".join(f"\n- {problem}" for problem in error.problems), status=1)
    cards = read.catalogue if isinstance(read, Pool) else read
    if rules:
        typer.echo("\n".join(_as_players_read(cards, language)))
    typer.echo(_pool_summary(read) if isinstance(read, Pool) else _summary(cards))
    for note in _unknown_emblems(cards):
        typer.echo(note)


def _as_players_read(cards: CardSet, language: Language) -> Iterator[str]:
    from bot.ui.text import cards as card_text
    from bot.ui.text import words_in

    words = words_in(language)
    for card in cards:
        yield f"{words.name(card)} {card_text.numbers(card)} ({card.id})"
        told = card_text.rules_text(words, cards, card.index), words.line(card.flavour)
        yield from (f"    {line}" for line in told if line)
    yield ""


def _pool_summary(pool: Pool) -> str:
    cards = pool.catalogue
    return (
        f"{pool.name} is a pool whose every draw is playable: {pool.file.schools_per_game} of"
        f" {len(pool.schools)} schools a game, from {len(cards.kings)} kings and {len(cards.heroes)} heroes."
        f"\nDigest: {pool.digest}"
    )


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
