"""Judge the review's advice: play on from the advised move and from the move made, and compare.

uv run python benchmarks/review_advice.py [--cards standard] [--games 30] [--deals 3] [--seed 1]

A fallible player meets `tough`, and the review judges each of its decisions. For each one that is flagged,
the unseen cards are dealt afresh, and both moves are played to the end of the game on the same deals.
"""

import argparse
import sys
from functools import partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import engine
from engine import Action, Game, View
from engine.ai import Level, decide
from engine.ai.findings import judge
from engine.cards.files import shipped_pools, shipped_sets
from engine.rules.scoring import score
from engine.sampling import sample
from engine.simulation.matches import deal_seed
from engine.simulation.runner import available_cores, runner
from engine.simulation.sources import cards_from

REVIEWED = (Level.EASY, Level.NORMAL)
FEWEST_DECISIONS = 200


class Trial(NamedTuple):
    estimated: float
    measured: float


def margin_after(view: View, action: Action, deal: int, player: str) -> int:
    game = sample(view, deal)
    engine.apply(game, action)
    while game.ending is None:
        engine.apply(game, decide(player, engine.view(game, game.active), deal))
    return score(game, view.active).total - score(game, view.next_seat).total


def trials_of(number: int, options: argparse.Namespace) -> list[Trial]:
    seed, seat = deal_seed("review", options.seed, number), number % 2
    cards = cards_from((shipped_sets() | shipped_pools())[options.cards], seed)
    game: Game = engine.new_game(2, seed, cards)[0]
    level, trials = REVIEWED[number // 2 % len(REVIEWED)], []
    while game.ending is None:
        view = engine.view(game, game.active)
        played = decide(level if game.active == seat else Level.TOUGH, view, seed)
        if game.active == seat and (found := judge(view, played, seed)):
            deals = [seed + 1 + len(trials) * options.deals + deal for deal in range(options.deals)]
            advised, made = (
                fmean([margin_after(view, action, deal, options.player) for deal in deals])
                for action in (found.better.action, played)
            )
            trials.append(Trial(found.gain, advised - made))
        engine.apply(game, played)
    return trials


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="standard", choices=[*shipped_sets(), *shipped_pools()])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--deals", type=int, default=3, help="how often each move is played on")
    parser.add_argument("--player", default="tough", help="who plays on, in both seats")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=available_cores())
    options = parser.parse_args()
    with runner(options.workers) as run:
        games = run([partial(trials_of, number, options) for number in range(options.games)])
    trials = [trial for game in games for trial in game]
    mean = fmean([trial.measured for trial in trials])
    # The decisions of one game are not independent, so the interval counts each game as one sample.
    squares = sum(sum(trial.measured - mean for trial in game) ** 2 for game in games)
    reach = 1.96 * sqrt(squares * len(games) / (len(games) - 1)) / len(trials)
    print(  # noqa: T201
        f"{options.cards}: {len(trials)} flagged decisions in {len(games)} games. The advised move ends"
        f" {mean:+.1f} points better (95%: {mean - reach:+.1f} to {mean + reach:+.1f}),"
        f" where the review estimated {fmean([trial.estimated for trial in trials]):+.1f}."
    )
    sys.exit(len(trials) < FEWEST_DECISIONS or mean <= reach)


if __name__ == "__main__":
    main()
