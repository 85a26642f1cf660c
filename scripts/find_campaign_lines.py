"""Find a winning line for every chapter and star, and store them for the tests.

    uv run scripts/find_campaign_lines.py [--repin]

Each try is one game by an AI that is given only the player's view, and that remembers nothing of the
tries before. They differ in taste, as people's do. The output is the same on every run.
"""

import argparse
import json
import sys
from pathlib import Path
from random import Random

import engine
from engine.ai.pursuit import Pursuer
from engine.ai.weights import HARD, Weights
from engine.cards import shipped_sets
from engine.challenges.campaign import Chapter, chapters
from engine.mechanics.goals import stars

ROOT = Path(__file__).resolve().parent.parent
LINES = ROOT / "tests/support/campaign-lines.json"
MOST_TRIES = 40


def pursuer(chapter: Chapter, star: int, attempt: int) -> Pursuer:
    chance, spread = Random(attempt), 0.6 * bool(attempt)
    weights = Weights(*(weight * chance.lognormvariate(0, spread) for weight in HARD))
    return Pursuer(weights, chance.uniform(0.5, 1), (None, *chapter.challenge.stars)[star])


def find(chapter: Chapter, star: int) -> list[engine.Action]:
    for attempt in range(MOST_TRIES):
        game, _ = engine.new_game(1, chapter.seed, chapter.cards)
        line = pursuer(chapter, star, attempt).play_out(game)
        if stars(game)[star]:
            sys.stdout.write(f"{chapter.id}, star {star + 1}: try {attempt + 1}, {game.turn} turns\n")
            return line
    raise SystemExit(f"{chapter.id}: none of {MOST_TRIES} tries earned star {star + 1}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the campaign's winning lines.")
    parser.add_argument("--repin", action="store_true", help="first copy the shipped sets as they are now")
    if parser.parse_args().repin:
        for name, cards in shipped_sets().items():
            (ROOT / f"engine/challenges/pinned/{name}.json").write_text(cards.json + "\n", encoding="utf-8")
    rows = [
        f'"{chapter.id} {star + 1}": {json.dumps(find(chapter, star), separators=(",", ":"))}'
        for chapter in chapters().values()
        for star in range(1 + len(chapter.challenge.stars))
    ]
    LINES.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
