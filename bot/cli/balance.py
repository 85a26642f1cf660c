"""`fadao balance`: how a card set plays, against the design targets."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import fail
from bot.cli.simulating import MOST_GAMES, CardsFile, Seed, Workers, card_set, games_with_progress


def balance(
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Games per player count.")] = 2000,
    seed: Seed = 1,
    cards: CardsFile = None,
    charts: Annotated[Path, typer.Option(help="The folder to draw the charts in.")] = Path("balance-charts"),
    workers: Workers = None,
) -> None:
    """Print a balance report as Markdown, and draw its charts."""
    from bot.balance.charts import charts_of
    from bot.balance.report import report
    from engine.simulation.balance import games_played, measure

    chosen = card_set(cards)
    try:
        charts.mkdir(parents=True, exist_ok=True)  # before minutes of play, not after
    except OSError as error:
        fail(f"Cannot make the folder {charts}: {error.strerror}.")
    with games_with_progress(games_played(games), workers) as run:
        measured = measure(chosen, games, seed, run)
    typer.echo(f"{chosen.name}, seed {seed}, {games} games per player count. In brackets: 95% intervals.\n")
    typer.echo(report(measured))
    try:
        for name, chart in charts_of(measured).items():
            chart.save(charts / f"balance-{name}.png", optimize=True)
    except OSError as error:
        fail(f"Cannot draw the charts in {charts}: {error.strerror}.")
    typer.echo(f"The charts are in {charts}.", err=True)
