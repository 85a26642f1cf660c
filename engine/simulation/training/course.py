"""In each round of training, play with the latest network, then fit it to the games so far."""

from collections.abc import Iterator

from engine.ai.learned.network import Network
from engine.cards import CardSet, shipped_pools, shipped_sets
from engine.simulation.matches import deal_seed
from engine.simulation.runner import Runner, run_here
from engine.simulation.training.fitting import Learner, Memory
from engine.simulation.training.self_play import Practice
from engine.simulation.training.variety import made_up_set

GAMES_PER_ROUND = 200

_FIRST_ROUNDS = 3  # These are played by `hard`'s weights, since a network that has seen less plays wildly.
_ROUNDS_KEPT = 24
_TABLES = (2, 2, 2, 2, 3, 2, 2, 2, 2, 4, 2, 2, 2, 2, 3, 2, 2, 2, 2, 5)
_MADE_UP_SHARE, _POOL_SHARE, _FESTIVAL_SHARE = 0.08, 0.24, 0.16
_GAMES_PER_SET = 8
_TRUST = 0.6


def train(rounds: int, seed: int, run: Runner = run_here, games: int = GAMES_PER_ROUND) -> Iterator[Network]:
    """Yield the network after each round."""
    kept: list[Memory] = []
    learner: Learner | None = None
    network: Network | None = None
    for number in range(rounds):
        judge = network if number >= _FIRST_ROUNDS else None
        played = run([_practice(judge, seed, number * games + game, game / games) for game in range(games)])
        kept = [*kept[1 - _ROUNDS_KEPT :], Memory.joined([Memory.of(game) for game in played])]
        memory = Memory.joined(kept)
        learner = learner or Learner(memory, seed)
        for _ in range(4):
            learner.fit(memory, 2 * games, _TRUST if network else 1.0, rate=2e-3)
        yield (network := learner.network())


def _practice(network: Network | None, seed: int, game: int, progress: float) -> Practice:
    return Practice(
        network, _cards(seed, game, progress), _TABLES[game % len(_TABLES)], deal_seed("training", seed, game)
    )


def _cards(seed: int, game: int, progress: float) -> CardSet:
    if progress < _MADE_UP_SHARE:
        return made_up_set(deal_seed("made-up set", seed, game // _GAMES_PER_SET))
    if progress < _MADE_UP_SHARE + _POOL_SHARE:
        return shipped_pools()["hundred-ghosts"].draw(deal_seed("draw for training", seed, game))
    is_festival = progress < _MADE_UP_SHARE + _POOL_SHARE + _FESTIVAL_SHARE
    return shipped_sets()["ghost-festival" if is_festival else "standard"]
