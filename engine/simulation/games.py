"""Playing one game between AI players and noting what happened."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.actions import Verb
from engine.advice import affordable
from engine.ai import Strategy
from engine.cards import CardSet, Pile
from engine.events import EventKind
from engine.rules.moves import apply
from engine.rules.scoring import Result, result
from engine.rules.setup import new_game
from engine.views import view

_PROGRESS = frozenset({Verb.BUY, Verb.EXORCISE})
_TAKEN = frozenset({EventKind.BOUGHT, EventKind.EXORCISED, EventKind.HERO_USED})


class Record(NamedTuple):
    result: Result
    dead_turns: int
    """Turns in which no purchase or exorcism was possible at any point."""
    heroes: Pile
    offered: frozenset[int]
    """The cards that lay in the market, on a stack or among the heroes."""
    taken: frozenset[int]
    """The cards that were bought, exorcised or used. A card gained for nothing does not count."""
    decks: tuple[Pile, ...]
    """What each seat owned at the end."""


def play_game(strategies: Sequence[Strategy], seed: int, cards: CardSet) -> Record:
    """One strategy per seat. Their chance is apart from the game's."""
    game, events = new_game(len(strategies), seed, cards)
    chance = Random(f"players of {seed}")
    live_turns = set()
    while (outcome := result(game)) is None:
        seen = view(game, game.active)
        action = strategies[game.active](seen, chance)
        if action.verb in _PROGRESS or (
            game.turn not in live_turns
            and game.question is None
            and any(target.verb in _PROGRESS for target in affordable(seen))
        ):
            live_turns.add(game.turn)
        events += apply(game, action)

    offered = {*game.heroes, *cards.kings}
    offered.update(card for event in events if event.kind is EventKind.REVEALED for card in event.cards)
    named = [(event.kind, event.card) for event in events if event.card is not None]
    offered.update(card for kind, card in named if kind is EventKind.GHOST_ENTERED)
    return Record(
        result=outcome,
        dead_turns=game.turn - len(live_turns),
        heroes=tuple(sorted(game.heroes)),
        offered=frozenset(offered),
        taken=frozenset(card for kind, card in named if kind in _TAKEN),
        decks=tuple(player.owned for player in game.players),
    )
