"""`fadao balance` measures how a card set plays against the design targets."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operating import fail, failing_on
from bot.cli.simulating import MOST_GAMES, CardsFile, Seed, Workers, games_with_progress, set_or_pool
from engine.cards import CardSet, Pool, read_base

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
        str | None,
        typer.Option(help="Some of games, greedy, plans, reading, loop and solo, with commas between."),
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
        chosen = set_or_pool(cards)
        base = read_base(cards) if cards is not None and cards.is_file() else None
        _quick(chosen, base, level, games, seed, workers)
        return
    sections = [Section(name) for name in _chosen("--only", only, list(Section))]
    counts = [int(count) for count in _chosen("--players", players, list(map(str, PLAYER_COUNTS)))]
    chosen = set_or_pool(cards)
    if only is not None and Section.READING in sections and not isinstance(chosen, Pool):
        fail(
            "--only: reading is for a pool, such as --cards hundred-ghosts. A set has only one table to read."
        )
    _full(chosen, Study(games or _GAMES, seed, level, sections, counts), charts, workers)


def _chosen(option: str, typed: str | None, known: list[str]) -> list[str]:
    if typed is None:
        return known
    words = typed.lower().replace(",", " ").replace("，", " ").split() or [typed]
    for word in words:
        if word not in known:
            fail(f"{option}: {word!r} is not one of {', '.join(known)}.")
    return [word for word in known if word in words]


def _quick(
    source: CardSet | Pool,
    base: CardSet | Pool | None,
    level: str,
    games: int | None,
    seed: int,
    workers: int | None,
) -> None:
    from bot.balance.diagnosis import Heritage, in_words
    from engine.simulation.balance import LEVELS
    from engine.simulation.quick import diagnose, games_in_a_minute, quick_jobs
    from engine.simulation.sources import cards_from, catalogue_of

    cards = cards_from(source, seed)
    games = games or games_in_a_minute(cards)
    with games_with_progress(quick_jobs(games), workers) as run:
        diagnosis = diagnose(cards, LEVELS[level], games, seed, run)
    typer.echo(f"A quick check of {cards.name}, seed {seed}, {games} games.\n")
    if isinstance(source, Pool):
        schools = ", ".join(school for school in source.schools if school in cards.tags)
        typer.echo(f"It is of one draw, with the schools {schools}. Another --seed checks another.\n")
    heritage = None if base is None else Heritage.between(catalogue_of(source), catalogue_of(base))
    typer.echo(in_words(cards, diagnosis, heritage))


def _full(cards: CardSet | Pool, study: "Study", charts: Path, workers: int | None) -> None:
    from bot.balance.charts import charts_of
    from bot.balance.report import report
    from engine.simulation.balance import Section, measure

    if drawing := Section.GAMES in study.sections:
        with failing_on(OSError, f"Cannot make the folder {charts}: "):
            # If this fails, it should do so before minutes of play.
            charts.mkdir(parents=True, exist_ok=True)
    with games_with_progress(max(1, study.jobs(cards)), workers) as run:
        measured = measure(cards, study, run)
    played = (
        f"{cards.name}, played by `{study.level}`, seed {study.seed}, {study.games} games for each figure."
    )
    played += " The games are on random draws." * isinstance(cards, Pool)
    typer.echo(f"{played} In brackets: 95% intervals.\n\n{report(measured)}")
    if drawing:
        with failing_on(OSError, f"Cannot draw the charts in {charts}: "):
            for name, chart in charts_of(measured).items():
                chart.save(charts / f"balance-{name}.png", optimize=True)
        typer.echo(f"The charts are in {charts}.", err=True)
