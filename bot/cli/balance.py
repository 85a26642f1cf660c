"""`fadao balance`: how a card set plays, against the design targets."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operating import fail, failing_on
from bot.cli.simulating import MOST_GAMES, CardsFile, Seed, Workers, card_set, games_with_progress
from engine.cards import CardSet

if TYPE_CHECKING:
    from engine.simulation.balance import Study

_GAMES = 400


def balance(
    games: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MOST_GAMES,
            help=f"Games for each figure: {_GAMES} if left out, or a minute's worth with --quick.",
        ),
    ] = None,
    seed: Seed = 1,
    cards: CardsFile = None,
    charts: Annotated[Path, typer.Option(help="The folder to draw the charts in.")] = Path("balance-charts"),
    workers: Workers = None,
    level: Annotated[str, typer.Option(help="The AI that plays, such as normal, tough or hard.")] = "tough",
    only: Annotated[
        str | None, typer.Option(help="Some of games, greedy, plans, loop and solo, with commas between.")
    ] = None,
    players: Annotated[
        str | None, typer.Option(help="The player counts of the section `games`, such as 2,4.")
    ] = None,
    quick: Annotated[
        bool,
        typer.Option("--quick", help="In about a minute, name cards that are too strong or weak, or loop."),
    ] = False,
) -> None:
    """Print a balance report as Markdown, and draw its charts."""
    from engine.simulation.balance import LEVELS, PLAYER_COUNTS, Section, Study

    [level, *more] = _chosen("--level", level, list(LEVELS))
    if more:
        fail("--level: choose one level.")
    if quick:
        if only is not None or players is not None:
            fail("--quick has no sections: leave out --only and --players, or --quick.")
        _quick(card_set(cards), level, games, seed, workers)
        return
    sections = [Section(name) for name in _chosen("--only", only, list(Section))]
    counts = [int(count) for count in _chosen("--players", players, list(map(str, PLAYER_COUNTS)))]
    _full(card_set(cards), Study(games or _GAMES, seed, level, sections, counts), charts, workers)


def _chosen(option: str, typed: str | None, known: list[str]) -> list[str]:
    if typed is None:
        return known
    words = typed.lower().replace(",", " ").replace("，", " ").split() or [typed]
    for word in words:
        if word not in known:
            fail(f"{option}: {word!r} is not one of {', '.join(known)}.")
    return [word for word in known if word in words]


def _quick(cards: CardSet, level: str, games: int | None, seed: int, workers: int | None) -> None:
    from bot.balance.diagnosis import in_words
    from engine.simulation.balance import LEVELS
    from engine.simulation.quick import diagnose, games_in_a_minute, quick_jobs

    games = games or games_in_a_minute(cards)
    with games_with_progress(quick_jobs(games), workers) as run:
        diagnosis = diagnose(cards, LEVELS[level], games, seed, run)
    typer.echo(f"A quick check of {cards.name}, seed {seed}, {games} games.\n\n{in_words(cards, diagnosis)}")


def _full(cards: CardSet, study: "Study", charts: Path, workers: int | None) -> None:
    from bot.balance.charts import charts_of
    from bot.balance.report import report
    from engine.simulation.balance import Section, measure

    if drawing := Section.GAMES in study.sections:
        with failing_on(OSError, f"Cannot make the folder {charts}: "):
            charts.mkdir(parents=True, exist_ok=True)  # before minutes of play, not after
    with games_with_progress(max(1, study.jobs(cards)), workers) as run:
        measured = measure(cards, study, run)
    played = (
        f"{cards.name}, played by `{study.level}`, seed {study.seed}, {study.games} games for each figure."
    )
    typer.echo(f"{played} In brackets: 95% intervals.\n\n{report(measured)}")
    if drawing:
        with failing_on(OSError, f"Cannot draw the charts in {charts}: "):
            for name, chart in charts_of(measured).items():
                chart.save(charts / f"balance-{name}.png", optimize=True)
        typer.echo(f"The charts are in {charts}.", err=True)
