"""Tune `hard`'s weights by self-play.

Simultaneous perturbation: two copies of the weights are pushed apart at random and play the same deal
from both sides, and the weights move towards the copy that did better.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from engine.ai.levels import Weighted
from engine.ai.planner import Search
from engine.ai.weights import NORMAL, Weights
from engine.cards import CardSet
from engine.simulation.games import SimulatedGame
from engine.simulation.matches import deal_seed
from engine.simulation.runner import Job, Runner, run_here

START = NORMAL._replace(ghosts_left=0.2, king_left=0.4, king_saved=0.2, market_left=0.1, victory=30.0)

# This is far cheaper than `hard`'s own search, so that thousands of games take minutes.
_SEARCH = Search(moves=3)

# This tells how far each weight is pushed: enough to change decisions. `victory` needs only to be large.
_PUSH = {
    "pace": 0.12,
    "king_haste": 0.25,
    "artifact": 0.2,
    "big_artifact": 0.35,
    "item": 0.12,
    "item_early": 0.15,
    "item_scarce": 0.2,
    "bag": 0.25,
    "thunder": 0.35,
    "draw": 0.25,
    "redraw": 0.15,
    "banish": 0.35,
    "weaken": 0.4,
    "shopping": 0.25,
    "card_points": 0.25,
    "dilution": 0.2,
    "thinning": 0.35,
    "purchase": 0.8,
    "ghost": 0.7,
    "king": 2.5,
    "draw_now": 0.25,
    "reveal_now": 0.4,
    "ghosts_left": 0.25,
    "king_left": 0.25,
    "king_saved": 0.25,
    "market_left": 0.2,
}

DEALS_PER_STEP = 20
GAMES_PER_STEP = 2 * DEALS_PER_STEP
_TABLES = (2, 2, 2, 4)
_CLEAR_LEAD = 40  # Winning by more points than this counts no more.
_FIRST_STRIDE, _LAST_STRIDE = 1.6, 0.6


def tune(start: Weights, steps: int, seed: int, cards: CardSet, run: Runner = run_here) -> Iterator[Weights]:
    """After each step of GAMES_PER_STEP games, yield the best guess so far."""
    path = []
    for weights in _climb(start, steps, seed, cards, run):
        path.append(weights)
        # Each step is noisy, so the mean of the path's later half is nearer the top than its end.
        yield Weights(*map(fmean, zip(*path[len(path) // 2 :], strict=True)))


def _climb(weights: Weights, steps: int, seed: int, cards: CardSet, run: Runner) -> Iterator[Weights]:
    chance = Random(seed)
    for step in range(steps):
        directions = [{name: chance.choice((-1, 1)) for name in _PUSH} for _ in range(DEALS_PER_STEP)]
        jobs = []
        for deal, direction in enumerate(directions):
            forth, back = (Weighted(_moved(weights, direction, way), _SEARCH) for way in (1, -1))
            pairs = _TABLES[deal % len(_TABLES)] // 2
            game_seed = deal_seed("tuning", seed, step * DEALS_PER_STEP + deal)
            jobs += [
                Job((forth, back) * pairs, game_seed, cards),
                Job((back, forth) * pairs, game_seed, cards),
            ]
        leads = [_lead_of_even_seats(record) for record in run(jobs)]
        gains = [(first - second) / 2 for first, second in zip(leads[::2], leads[1::2], strict=True)]
        slope = {
            name: fmean(gain * direction[name] for gain, direction in zip(gains, directions, strict=True))
            for name in _PUSH
        }
        weights = _moved(weights, slope, _FIRST_STRIDE + (_LAST_STRIDE - _FIRST_STRIDE) * step / steps)
        yield weights


def _moved(weights: Weights, direction: dict[str, int] | dict[str, float], stride: float) -> Weights:
    return weights._replace(
        **{name: getattr(weights, name) + stride * direction[name] * push for name, push in _PUSH.items()}
    )


def _lead_of_even_seats(record: SimulatedGame) -> float:
    """Return the lead, from -1 to 1. Points say more per game than who won."""
    totals = [score.total for score in record.result.scores]
    return max(-1.0, min(1.0, (sum(totals[::2]) - sum(totals[1::2])) / _CLEAR_LEAD))
