"""`fadao train` teaches the network of `master` by self-play."""

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.operating import fail, failing_on
from bot.cli.simulating import Seed, Workers, games_with_progress


def train(
    out: Annotated[
        Path,
        typer.Option(help="Keep the network here after every round; `master` reads engine/ai/master.json."),
    ],
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of 200 games each.")] = 30,
    seed: Seed = 1,
    workers: Workers = None,
) -> None:
    """Train the network of the master AI from nothing, by self-play."""
    if importlib.util.find_spec("numpy") is None:
        fail("Training needs the `train` extra. In a checkout: uv tool install '.[train]'", status=1)
    from engine.simulation.training import course

    with games_with_progress(rounds * course.GAMES_PER_ROUND, workers) as run:
        for network in course.train(rounds, seed, run, course.GAMES_PER_ROUND):
            with failing_on(OSError, f"Cannot write {out}: "):
                out.write_text(network.as_json(), encoding="utf-8")
    typer.echo(f"Wrote {out}.")
