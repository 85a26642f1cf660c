"""Measure the CPU time and size of the pictures, over whole games of both sets in all three languages.

uv run python benchmarks/picture_speed.py
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from random import Random

from rich.console import Console
from rich.table import Table

from bot.ui.picture import board_picture, card_picture, poster_picture, replay_picture, score_chart
from bot.ui.picture.cache import TILES
from bot.ui.picture.canvas import MOST_BYTES
from bot.ui.picture.samples import sample_views
from bot.ui.picture.terms import Points, Poster, PosterKing, PosterRow, PosterTurn
from bot.ui.text import Language
from engine import View
from engine.cards import shipped_sets

MOST_MILLISECONDS = 25
MOST_BOARD_BYTES = 65_000
NAMES = [f"Player {number}" for number in range(1, 6)]
Job = Callable[[], bytes]


def measure(table: Table, name: str, jobs: Sequence[Job], most_bytes: int = MOST_BYTES) -> bool:
    """Add a row, and say whether the time (95th percentile) and the size are in budget."""
    times, sizes = [], []
    for job in jobs:
        start = time.process_time()
        sizes.append(len(job()))
        times.append((time.process_time() - start) * 1000)
    slow = sorted(times)[int(len(times) * 0.95)]
    figures = statistics.median(times), slow, statistics.median(sizes) / 1000, max(sizes) / 1000
    table.add_row(name, str(len(jobs)), *(f"{figure:.1f}" for figure in figures))
    return slow <= MOST_MILLISECONDS and max(sizes) <= most_bytes


def sample_poster(seen: View) -> Poster:
    """Every part of a poster is there, with made-up points."""
    seats, cards = range(seen.seat_count), seen.cards
    return Poster(
        won=seen.seat_count % 2 == 1,
        occasion=cards.name,
        headline="wins!",
        detail="87 points",
        names=tuple(NAMES[: seen.seat_count]),
        rows=tuple(PosterRow(seat, Points(40 - seat, 22, 12, 9, 4), seat == 0) for seat in seats),
        champion=0,
        kings=tuple(PosterKing(cards[king], 0) for king in cards.kings),
        best_turn=PosterTurn(0, 24, 7, tuple(cards[ghost] for ghost in sorted(cards.ghosts)[:3])),
    )


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    sets = shipped_sets().values()
    views = [
        seen for cards in sets for players in range(1, 6) for seen in sample_views(cards, players, players)
    ]
    Random(1).shuffle(views)  # As in a crowd, no picture is like the last.
    shown = list(zip(views, cycle(Language)))
    boards = [partial(board_picture, seen, NAMES, language) for seen, language in shown]
    table = Table("Picture", "Drawn", "Median ms", "95% ms", "Median KB", "Most KB")

    replays = [partial(replay_picture, v, [v.hand] * v.seat_count, NAMES, words) for v, words in shown[::5]]
    scores = [[turn * (seat + 4) for turn in range(12)] for seat in range(5)]
    endings = [(seen, language) for seen in views if seen.ending is not None for language in Language]
    kinds: dict[str, Sequence[Job]] = {
        "Board": boards,
        "Replay": replays,
        "Card": [
            partial(card_picture, cards, card.index, words)
            for cards in sets
            for card in cards
            for words in Language
        ],
        "Chart": [partial(score_chart, scores, NAMES, language) for language in Language] * 10,
        "Poster": [partial(poster_picture, sample_poster(seen), words) for seen, words in endings] * 3,
    }

    before, over_budget, growth, tiles = peak_megabytes(), [], [], []
    measure(table, "First board", boards[:1])
    for name, jobs in kinds.items():
        for job in jobs:
            job()
        if not measure(table, name, jobs, MOST_BOARD_BYTES if jobs is boards else MOST_BYTES):
            over_budget.append(name)
        growth.append(peak_megabytes() - before)
        tiles.append(TILES.currsize)

    console = Console()
    console.print(table)
    console.print(f"Boards fill {tiles[0] / 2**20:.0f} of the tile cache's {TILES.maxsize / 2**20:.0f} MB")
    console.print(f"Peak memory grew by {growth[0]:.0f} MB for boards, {growth[-1]:.0f} MB in all")
    if tiles[0] > TILES.maxsize * 0.95:
        sys.exit("The tile cache is too small for boards: tiles are being drawn again.")
    if over_budget:
        sys.exit(f"Too slow or too large: {', '.join(over_budget)}.")


if __name__ == "__main__":
    main()
