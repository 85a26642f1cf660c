"""`fadao simulate`, `balance` and `tune` share these options and this progress bar."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operating import fail, failing_on
from engine.cards import CardSet, CardSetError, Pool, read_cards, shipped_pools, shipped_sets, standard_set
from engine.cards.files import SHIPPED, SHIPPED_POOLS

if TYPE_CHECKING:
    from engine.simulation.runner import Runner

MOST_GAMES = 100_000  # Every game's record is kept in memory.

Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
CardsFile = Annotated[
    Path | None,
    typer.Option(
        "--cards", help="A TOML file, ghost-festival or hundred-ghosts; the standard set if left out."
    ),
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=60, help="Processes to use; one per core if left out.")
]


def card_set(file: Path | None) -> CardSet:
    if isinstance(cards := set_or_pool(file), Pool):
        fail(f"--cards: {file} is a pool, and this command takes one set.")
    return cards


def set_or_pool(file: Path | None) -> CardSet | Pool:
    if file is not None and not file.is_file() and (name := str(file).lower()) in SHIPPED | SHIPPED_POOLS:
        return shipped_sets()[name] if name in SHIPPED else shipped_pools()[name]
    with failing_on(CardSetError, f"--cards: {file} cannot be used:\n"):
        return standard_set() if file is None else read_cards(file)


@contextmanager
def games_with_progress(total: int, workers: int | None) -> Iterator["Runner"]:
    """The bar goes to standard error, so that standard output holds the result alone."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from engine.simulation.runner import available_cores, runner

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=total)
        with runner(min(total, workers or available_cores()), lambda: progress.advance(task)) as run:
            yield run
