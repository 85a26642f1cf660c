"""Run many games, on one core or on several, with the same results in the same order."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from operator import call
from typing import Protocol, TypeVar

from engine.ai import Strategy
from engine.cards import CardSet, Pile
from engine.simulation.games import SimulatedGame, play_game
from engine.simulation.sources import Source, cards_from, catalogue_of

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Job:
    strategies: tuple[Strategy, ...]
    seed: int
    cards: Source
    also_bonus: bool = False
    gifts: tuple[Pile, ...] = ()
    variants: tuple[str, ...] = ()
    draw: int = 0
    """This is the seed of a pool's draw, which holds at least the `schools`."""
    schools: tuple[str, ...] = ()

    def __call__(self) -> SimulatedGame:
        cards, catalogue = self.card_set(), catalogue_of(self.cards)
        record = play_game(self.strategies, self.seed, cards, self.also_bonus, self.gifts, self.variants)
        return record if cards is catalogue else record.renumbered(cards, catalogue)

    def card_set(self) -> CardSet:
        return cards_from(self.cards, self.draw, self.schools)


class Runner(Protocol):
    def __call__(self, jobs: Sequence[Callable[[], T]], /) -> list[T]:
        """Return each job's result. A job is a `Job`, or any other call that can be pickled."""


_LARGEST_BATCH = 8  # This is small, so that progress is smooth and Ctrl-C is quick.


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_here(jobs: Sequence[Callable[[], T]]) -> list[T]:
    return [job() for job in jobs]


@contextmanager
def runner(workers: int, on_game: Callable[[], None] = lambda: None) -> Iterator[Runner]:
    """Return a runner with this many processes, which calls `on_game` as each job is done."""
    # Workers are spawned, not forked, since the caller may have threads, such as a progress bar's.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)

    def run(jobs: Sequence[Callable[[], T]]) -> list[T]:
        batch = max(1, min(_LARGEST_BATCH, len(jobs) // (8 * workers)))
        records: list[T] = []
        for record in map(call, jobs) if workers == 1 else pool.map(call, jobs, chunksize=batch):
            records.append(record)
            on_game()
        return records

    try:
        yield run
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
