"""`fadao simulate` has AI players play against each other."""

import json
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operating import fail
from bot.cli.simulating import MOST_GAMES, CardsFile, Seed, Workers, games_with_progress, set_or_pool
from engine.state import MAX_PLAYERS
from engine.variants.siege import DIFFICULTIES, USUAL_DIFFICULTY, siege_variant

if TYPE_CHECKING:
    from engine.simulation.matches import Match


class SimulationMode(StrEnum):
    PRINTED = "printed"
    SIEGE = "siege"


def simulate(
    seats: Annotated[
        str,
        typer.Option(
            help="1 to 5 of random, baseline, easy, normal, tough, hard, master and the rivals, such as "
            "ji-gong, with commas between."
        ),
    ] = "normal,baseline",
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 200,
    seed: Seed = 1,
    cards: CardsFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    workers: Workers = None,
    mode: Annotated[
        SimulationMode, typer.Option(help="In a siege the players win or lose together.")
    ] = SimulationMode.PRINTED,
    difficulty: Annotated[
        int | None,
        typer.Option(
            min=DIFFICULTIES[0], max=DIFFICULTIES[-1], help=f"Of a siege; {USUAL_DIFFICULTY} if left out."
        ),
    ] = None,
    selfish: Annotated[
        bool, typer.Option("--selfish", help="In a siege, each plays for its own score.")
    ] = False,
) -> None:
    """Play seeded games between AI players, with the seats rotated."""
    from engine.ai import STRATEGIES
    from engine.ai.team import Selfish
    from engine.simulation.matches import Match, match_jobs

    names = [name.strip().lower() for name in seats.split(",")]
    for name in names:
        if name not in STRATEGIES:
            fail(f"--seats: there is no AI called {name!r}; choose from {', '.join(STRATEGIES)}.")
    if len(names) > MAX_PLAYERS:
        fail(f"--seats: a game has 1 to {MAX_PLAYERS} players, not {len(names)}.")
    if mode is not SimulationMode.SIEGE and (difficulty or selfish):
        fail(f"{'--selfish' if selfish else '--difficulty'}: only a siege has it; add --mode siege.")
    chosen, difficulty = set_or_pool(cards), difficulty or USUAL_DIFFICULTY
    entrants = [Selfish(STRATEGIES[name]) if selfish else STRATEGIES[name] for name in names]
    jobs, is_siege = match_jobs(entrants, range(games), seed, chosen), mode is SimulationMode.SIEGE
    if is_siege:  # Each draw of a pool has lamps of its own.
        jobs = [
            replace(job, variants=(siege_variant(job.card_set(), len(names), difficulty),)) for job in jobs
        ]

    with games_with_progress(games, workers) as run:
        match = Match(len(entrants), tuple(run(jobs)))
    if as_json:
        terms = {"seats": names, "seed": seed, "card_set": chosen.digest}
        siege = {"mode": mode, "difficulty": difficulty, "selfish": selfish} if is_siege else {}
        typer.echo(json.dumps(terms | siege | _counts(match)))
    else:
        played = f"sieges of difficulty {difficulty}" if is_siege else "games"
        typer.echo(f"{games} {played} with {chosen.name}, seed {seed}. In brackets: 95% intervals.\n")
        typer.echo(_summary(names, match))


def _counts(match: "Match") -> dict[str, object]:
    return {
        "games": len(match.records),
        "turns": match.turns,
        "wins": [rate.hits for rate in match.wins],
        "win_intervals": [[round(end, 4) for end in rate.interval] for rate in match.wins],
        "seat_wins": [rate.hits for rate in match.seat_wins],
        "endings": {ending.value: rate.hits for ending, rate in match.endings.items()},
        "dead_turns": match.dead_turns.hits,
    }


def _summary(names: list[str], match: "Match") -> str:
    sections: dict[str, list[tuple[str, object]]] = {
        "Wins by player": list(zip(names, match.wins, strict=True)),
        "Wins by seat": [(f"seat {seat}", rate) for seat, rate in enumerate(match.seat_wins, 1)],
        "Endings": list(match.endings.items()),
        "Turns": [("per game", f"{match.turns / len(match.records):.1f}"), ("dead", match.dead_turns)],
    }
    return "\n\n".join(
        "\n".join([title, *(f"  {label:<9} {figure}" for label, figure in rows)])
        for title, rows in sections.items()
    )
