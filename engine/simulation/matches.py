"""Play a series of games between the same players, with the seats rotated."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from engine.ai import Strategy
from engine.rules.scoring import TeamResult
from engine.simulation.games import SimulatedGame
from engine.simulation.rates import Rate
from engine.simulation.runner import Job, Runner, run_here
from engine.simulation.sources import Source
from engine.state import PLAYED_OUT, Ending


def deal_seed(purpose: str, seed: int, game: int) -> int:
    """Hash the seed, so that no two series share a deal and tuning never sees a measurement's deals."""
    return int.from_bytes(sha256(f"{purpose}:{seed}:{game}".encode()).digest()[:8])


@dataclass(frozen=True, slots=True)
class Match:
    """In game `g`, entrant `e` sits in seat `(e + g) % entrants`."""

    entrants: int
    records: tuple[SimulatedGame, ...]

    def seat(self, entrant: int, game: int) -> int:
        return (entrant + game) % self.entrants

    @property
    def turns(self) -> int:
        return sum(record.result.turns for record in self.records)

    @property
    def dead_turns(self) -> Rate:
        return Rate(sum(record.dead_turns for record in self.records), self.turns)

    @property
    def wins(self) -> list[Rate]:
        won = Counter(
            (seat - game) % self.entrants
            for game, record in enumerate(self.records)
            for seat in record.result.winners
        )
        return [Rate(won[entrant], len(self.records)) for entrant in range(self.entrants)]

    @property
    def seat_wins(self) -> list[Rate]:
        won = Counter(seat for record in self.records for seat in record.result.winners)
        return [Rate(won[seat], len(self.records)) for seat in range(self.entrants)]

    @property
    def endings(self) -> dict[Ending, Rate]:
        ended = Counter(record.result.ending for record in self.records)
        possible = (
            (Ending.KINGS, Ending.LAMPS) if isinstance(self.records[0].result, TeamResult) else PLAYED_OUT
        )
        return {ending: Rate(ended[ending], len(self.records)) for ending in possible}


def match_jobs(
    entrants: Sequence[Strategy],
    games: range,
    seed: int,
    cards: Source,
    also_bonus: bool = False,
    schools: tuple[str, ...] = (),
) -> list[Job]:
    """From a pool, a new draw is made each time that every entrant has had every seat."""
    count = len(entrants)
    return [
        Job(
            tuple(entrants[(seat - game) % count] for seat in range(count)),
            deal_seed(f"match of {count}", seed, game),
            cards,
            also_bonus,
            draw=deal_seed(f"draw for {count} with {schools}", seed, game // count),
            schools=schools,
        )
        for game in games
    ]


def play_match(
    entrants: Sequence[Strategy],
    games: int,
    seed: int,
    cards: Source,
    run: Runner = run_here,
    variants: tuple[str, ...] = (),
) -> Match:
    jobs = [replace(job, variants=variants) for job in match_jobs(entrants, range(games), seed, cards)]
    return Match(len(entrants), tuple(run(jobs)))
