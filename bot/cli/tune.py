"""`fadao tune` fits the weights of `hard` by self-play."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operating import failing_on
from bot.cli.simulating import CardsFile, Seed, Workers, card_set, games_with_progress

if TYPE_CHECKING:
    from engine.ai.weights import Weights


def tune(
    steps: Annotated[int, typer.Option(min=1, help="Steps of 40 games each.")] = 150,
    seed: Seed = 1,
    out: Annotated[
        Path | None,
        typer.Option(help="Keep the weights here after every step; `hard` reads engine/ai/hard.json."),
    ] = None,
    cards: CardsFile = None,
    workers: Workers = None,
) -> None:
    """Tune the weights of the hard AI by self-play, and print them as JSON."""
    from engine.simulation import tuning

    chosen, weights = card_set(cards), tuning.START
    with games_with_progress(steps * tuning.GAMES_PER_STEP, workers) as run:
        for weights in tuning.tune(tuning.START, steps, seed, chosen, run):
            with failing_on(OSError, f"Cannot write {out}: "):
                if out is not None:
                    out.write_text(_as_json(weights) + "\n", encoding="utf-8")
    typer.echo(_as_json(weights))


def _as_json(weights: "Weights") -> str:
    return json.dumps({name: round(value, 3) for name, value in weights._asdict().items()}, indent=2)
