"""This module writes down what a release promises of the engine.

It keeps to the public names, so any release can run it:

PYTHON_OF_THAT_INSTALL -I tests/engine/released.py > tests/engine/fixtures/release-VERSION.json
"""

import hashlib
import json
from random import Random

import engine
import engine.ai

TABLES = [(players, bonus) for players in range(1, 6) for bonus in (False, True)]


def surface():
    return [f"{module.__name__}.{name}" for module in (engine, engine.ai) for name in module.__all__]


def positions(game, strategy):
    """Play on to the end, and yield each move with what led to it and what it did."""
    chance = Random(game.turn)
    while game.ending is None:
        seen = engine.view(game, game.active)
        legal = engine.legal_actions(seen)
        action = engine.ai.STRATEGIES[strategy](seen, chance)
        yield seen.hand, legal, action, engine.apply(game, action)


def digest_of_the_rest(game, strategy):
    course = [*positions(game, strategy), engine.result(game)]
    return hashlib.sha256(json.dumps(course).encode()).hexdigest()[:16]


def games(cards=None):
    return {
        f"{strategy}, {players} players, bonus {bonus}": digest_of_the_rest(
            engine.new_game(players, 2**70 + players + 10 * bonus, cards, seat_bonus=bonus)[0], strategy
        )
        for strategy in ("baseline", "random")
        for players, bonus in TABLES
    }


def saved_games():
    """Return the first position met of each kind: question, boons, effects waiting, last round and ending."""
    found = {}
    for seed, (players, bonus) in enumerate(TABLES):
        game, _ = engine.new_game(players, seed, seat_bonus=bonus)
        for move, _ in enumerate(positions(game, "baseline"), 1):
            boons = [word for word in ("discount", "deliver", "weaken", "reach") if getattr(game.boons, word)]
            kinds = [game.question and game.question.kind, *boons, game.agenda and "agenda", game.last_round]
            for kind in filter(None, [*kinds, game.ending and "over", f"{players} {bonus}" * (move == 30)]):
                if kind not in found:
                    found[kind] = {
                        "deal": [players, seed, bonus, move],
                        "saved": engine.save(game).model_dump(mode="json"),
                        "rest": digest_of_the_rest(game.copy(), "baseline"),
                    }
    return found


if __name__ == "__main__":
    facts = {"surface": surface(), "cards": engine.standard_set().digest, "games": games()}
    print(json.dumps(facts | {"saved_games": saved_games()}))
