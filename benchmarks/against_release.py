"""Play a level against the `hard` of an earlier release, which runs in a process of its own.

    uv run python benchmarks/against_release.py PYTHON_OF_THAT_INSTALL [--level hard] [--games 400] [--seed 1]

Each deal is played from both seats. Both engines play every move, and must report the same events.
"""

import argparse
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median, quantiles
from time import process_time
from typing import Any

import engine
import engine.cards
from engine.ai import decide
from engine.simulation.matches import deal_seed
from engine.simulation.rates import Rate

LEAST_SHARE = {"hard": 0.45, "master": 0.65}
# Both sides play the standard set as it was released, whatever each ships.
_RELEASED_SET = Path(__file__).parents[1] / "tests/engine/fixtures/standard-0.1.0.json"
CARDS = engine.cards.card_set_from_json(_RELEASED_SET.read_text(encoding="utf-8").strip())


class Side:
    """This is one engine's copy of the game. Both processes run this, so it keeps to the public names."""

    def home(self) -> str:
        return engine.__file__

    def deal(self, seed: int) -> None:
        self.game, _ = engine.new_game(2, seed, CARDS)

    def think(self, level: str) -> tuple[engine.Action, float]:
        seen, began = engine.view(self.game, self.game.active), process_time()
        return decide(level, seen, 0), process_time() - began

    def play(self, verb: str, place: int, payment: list[int], picks: list[int]) -> str:
        action = engine.Action(engine.Verb(verb), place, tuple(payment), tuple(picks))
        return json.dumps(engine.apply(self.game, action))


def serve() -> None:
    side = Side()
    for method, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(getattr(side, method)(*arguments)), flush=True)  # noqa: T201


def match(release: subprocess.Popen[str], level: str, games: int, seed: int) -> Rate:
    def there(*call: object) -> Any:  # noqa: ANN401
        print(json.dumps(call), file=release.stdin, flush=True)
        return json.loads(release.stdout.readline())

    here, leads, wins = Side(), [], 0
    if there("home") == here.home():
        sys.exit("That Python runs this very engine. Install the release apart.")
    seconds = {name: defaultdict[tuple[int, int], float](float) for name in ("this engine", "the release")}
    for number in range(games):
        deal, seat = deal_seed("against a release", seed, number // 2), number % 2
        here.deal(deal)
        there("deal", deal)
        while (outcome := engine.result(here.game)) is None:
            ours = here.game.active == seat
            action, spent = here.think(level) if ours else there("think", "hard")
            seconds["this engine" if ours else "the release"][number, here.game.turn] += spent
            if here.play(*action) != there("play", *action):
                sys.exit(f"The engines disagree in game {number + 1}, turn {here.game.turn}.")
        wins += outcome.winner == seat
        leads.append(outcome.scores[seat].total - outcome.scores[1 - seat].total)

    won = Rate(wins, games)
    lines = [f"Won {wins} of {games}: {won}, by {fmean(leads):+.1f} points a game"]
    for name, turns in seconds.items():
        times = [1000 * spent for spent in turns.values()]
        lines.append(
            f"CPU time a turn, {name}: median {median(times):.1f}, mean {fmean(times):.1f},"
            f" 99th percentile {quantiles(times, n=100)[98]:.0f}, most {max(times):.0f} ms"
        )
    print("\n".join(lines))  # noqa: T201
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the interpreter of the release's install")
    parser.add_argument("--level", choices=LEAST_SHARE, default="hard")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    command = [options.python, "-I", "-B", __file__, "--serve"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as release:
        won = match(release, options.level, options.games, options.seed)
    sys.exit(won.share < LEAST_SHARE[options.level])


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()
