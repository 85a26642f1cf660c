"""Running many games, on one core or on several, with the same results in the same order."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import starmap
from multiprocessing import get_context
from typing import NamedTuple

from engine.ai import Strategy
from engine.cards import CardSet
from engine.simulation.games import Record, play_game


class Job(NamedTuple):
    strategies: tuple[Strategy, ...]
    seed: int
    cards: CardSet


Runner = Callable[[Sequence[Job]], list[Record]]

_LARGEST_BATCH = 8  # small, so that progress is smooth and Ctrl-C is quick


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_here(jobs: Sequence[Job]) -> list[Record]:
    return list(starmap(play_game, jobs))


@contextmanager
def runner(workers: int, on_game: Callable[[], None]) -> Iterator[Runner]:
    """A runner with this many processes, which calls `on_game` as each game is done."""
    # Spawned, not forked: the caller may have threads, such as a progress bar's.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)

    def run(jobs: Sequence[Job]) -> list[Record]:
        batch = max(1, min(_LARGEST_BATCH, len(jobs) // (8 * workers)))
        records = []
        for record in map(_play, jobs) if workers == 1 else pool.map(_play, jobs, chunksize=batch):
            records.append(record)
            on_game()
        return records

    try:
        yield run
    finally:
        pool.shutdown(cancel_futures=True)


def _play(job: Job) -> Record:
    return play_game(*job)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
