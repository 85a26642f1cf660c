"""Measure what it costs to find the daily deals, how hard they are, and how much they vary.

uv run python benchmarks/daily_deals.py [DAYS]
"""

import sys
import time
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

import engine
from engine.actions import BUY, END_TURN, EXORCISE, Action
from engine.advice import offers
from engine.ai import STRATEGIES, Strategy
from engine.ai.pursuit import Pursuer
from engine.ai.simple import baseline
from engine.ai.weights import HARD, Weights
from engine.cards import Kind
from engine.cards.challenge import Challenge
from engine.challenges.daily import MOST_ATTEMPTS, solved_deal
from engine.challenges.routine import routine
from engine.mechanics.goals import is_won

FIRST_DAY = 740_000


class Day(NamedTuple):
    challenge: Challenge
    rejected: int
    seconds: float
    turns: dict[str, int]
    """This holds the turns that each yardstick needed, if it reached the goal."""


def spendthrift(view: engine.View, chance: Random) -> Action:
    """Play as `routine` does, but buy the dearest card of any kind where it would end the turn."""
    if (move := routine(view, chance)) != END_TURN:
        return move
    wares = [offer for offer in offers(view) if offer.target.verb is BUY]
    dearest = max(wares, key=lambda offer: view.cards.cost[offer.target.card], default=None)
    return END_TURN if dearest is None else dearest.target.paid_with(dearest.payment)


def careless(view: engine.View, chance: Random) -> Action:
    """Take the first exorcism or else the dearest artifact, with the first payment that is legal."""
    if view.question is not None:
        return baseline(view, chance)
    legal = engine.legal_actions(view)
    wares = [(view.cards[view.market[move.place]], move) for move in legal if move.verb is BUY]
    artifacts = [move for card, move in sorted(wares, key=lambda w: -w[0].cost) if card.kind is Kind.ARTIFACT]
    return next(iter([move for move in legal if move.verb is EXORCISE] + artifacts), END_TURN)


def yardsticks(chance: Random) -> dict[str, Strategy]:
    """The search itself tries only `routine` and `baseline`. Every yardstick is given the player's view."""
    weights = Weights(*(weight * chance.uniform(0.75, 1.25) for weight in HARD))
    good = Pursuer(weights, haste=chance.uniform(0.55, 0.9))
    return {
        "routine": routine,
        "baseline": baseline,
        "spendthrift": spendthrift,
        "careless": careless,
        "normal": STRATEGIES["normal"],
        "another pursuer": lambda view, _: good(view),
    }


def turns_needed(strategy: Strategy, seed: int, cards: engine.CardSet) -> int | None:
    game, _ = engine.new_game(1, seed, cards)
    while game.ending is None:
        engine.apply(game, strategy(engine.view(game, 0), Random(0)))
    return game.turn if is_won(game) else None


def measure(day: int) -> Day:
    chance, start = Random(day), time.process_time()
    for attempt in range(MOST_ATTEMPTS):
        seed = chance.getrandbits(128)
        if (cards := solved_deal(day, attempt, seed)) and cards.challenge:
            seconds = time.process_time() - start
            needed = {name: turns_needed(each, seed, cards) for name, each in yardsticks(chance).items()}
            return Day(cards.challenge, attempt, seconds, {name: n for name, n in needed.items() if n})
    raise SystemExit(f"No deal was found for day {day}.")


def against_par(days: list[Day], name: str) -> str:
    over = [day.turns[name] - day.challenge.par for day in days if name in day.turns]
    level, under = sum(turns <= 0 for turns in over), sum(turns < 0 for turns in over)
    return f"{name}: reached the goal on {len(over)} days, made par or better on {level}, beat it on {under}"


def summary(days: list[Day]) -> str:
    pars, seconds = [day.challenge.par for day in days], [day.seconds for day in days]
    return (
        f"{len(days)} days, {sum(day.rejected for day in days)} deals rejected "
        f"(at most {max(day.rejected for day in days)} a day); CPU {median(seconds):.2f} s at the median, "
        f"{max(seconds):.2f} s at most; par {min(pars)}-{max(pars)}, mean {mean(pars):.1f}"
    )


def main() -> None:
    days = [measure(FIRST_DAY + day) for day in range(int(sys.argv[1]) if sys.argv[1:] else 60)]
    pairs = [(day.challenge.goal.aim, day.challenge.twist) for day in days]
    aims, twists = (Counter(column) for column in zip(*pairs, strict=True))
    lines = [f"{aim}: {summary([day for day in days if day.challenge.goal.aim is aim])}" for aim in aims]
    repeats = sum(one[0] == other[0] for one, other in pairwise(pairs))
    lines += [
        f"All: {summary(days)}",
        f"{len(aims)} goals, {len(twists)} twists, {len(set(pairs))} pairs; same goal twice: {repeats}",
        *(against_par(days, name) for name in yardsticks(Random(0))),
    ]
    sys.stdout.write("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
