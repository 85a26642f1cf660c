"""CPU time and size of the pictures, over whole games of both sets in all three languages.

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

from bot.ui.picture import (
    board_picture,
    card_picture,
    combinations_picture,
    hand_picture,
    legend_picture,
    replay_picture,
    score_chart,
)
from bot.ui.picture.cache import TILES
from bot.ui.picture.canvas import MOST_BYTES
from bot.ui.picture.samples import sample_views
from bot.ui.text import Language
from engine.cards import shipped_sets

MOST_MILLISECONDS = 25
NAMES = [f"Player {number}" for number in range(1, 6)]
Job = Callable[[], bytes]


def measure(table: Table, name: str, jobs: Sequence[Job]) -> bool:
    """Adds a row, and says whether the time (95th percentile) and the size are in budget."""
    times, sizes = [], []
    for job in jobs:
        start = time.process_time()
        sizes.append(len(job()))
        times.append((time.process_time() - start) * 1000)
    slow = sorted(times)[int(len(times) * 0.95)]
    figures = statistics.median(times), slow, statistics.median(sizes) / 1000, max(sizes) / 1000
    table.add_row(name, str(len(jobs)), *(f"{figure:.1f}" for figure in figures))
    return slow <= MOST_MILLISECONDS and max(sizes) <= MOST_BYTES


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    sets = shipped_sets().values()
    views = [
        seen for cards in sets for players in range(1, 6) for seen in sample_views(cards, players, players)
    ]
    Random(1).shuffle(views)  # as in a crowd, where no picture is like the last
    shown = list(zip(views, cycle(Language)))
    boards = [partial(board_picture, seen, NAMES, language) for seen, language in shown]
    hands = [partial(hand_picture, seen.cards, seen.hand, language) for seen, language in shown]
    table = Table("Picture", "Drawn", "Median ms", "95% ms", "Median KB", "Most KB")

    replays = [partial(replay_picture, v, [v.hand] * v.seat_count, NAMES, words) for v, words in shown[::5]]
    scores = [[turn * (seat + 4) for turn in range(12)] for seat in range(5)]
    kinds: dict[str, Sequence[Job]] = {
        "Board": boards,
        "Hand": hands,
        "Replay": replays,
        "Card": [
            partial(card_picture, cards, card.index, words)
            for cards in sets
            for card in cards
            for words in Language
        ],
        "Chart": [partial(score_chart, scores, NAMES, language) for language in Language] * 10,
        "Legend": [
            partial(page, language)
            for page in (legend_picture, combinations_picture)
            for language in Language
        ]
        * 5,
    }

    before, over_budget, growth, tiles = peak_megabytes(), [], [], []
    measure(table, "First board", boards[:1])
    for name, jobs in kinds.items():
        for job in jobs:
            job()
        if not measure(table, name, jobs):
            over_budget.append(name)
        growth.append(peak_megabytes() - before)
        tiles.append(TILES.currsize)

    console = Console()
    console.print(table)
    console.print(
        f"Boards and hands fill {tiles[1] / 2**20:.0f} of the tile cache's {TILES.maxsize / 2**20:.0f} MB"
    )
    console.print(f"Peak memory grew by {growth[1]:.0f} MB for boards and hands, {growth[-1]:.0f} MB in all")
    if tiles[1] > TILES.maxsize * 0.95:
        sys.exit("The tile cache is too small for boards and hands: tiles are being drawn again.")
    if over_budget:
        sys.exit(f"Over {MOST_MILLISECONDS} ms or {MOST_BYTES // 1000} KB: {', '.join(over_budget)}.")


if __name__ == "__main__":
    main()
