"""This module defines effects on a later turn: the player's own next one, or each rival's.

Each leaves an ordinary effect to fire as that turn starts. So an attack asks nothing out of turn, and
moves no card of a player whose turn it is not.
"""

from engine.cards import Effect
from engine.cards.model import Pending
from engine.cards.vocabulary import Benefit, Counts
from engine.effects.definition import effect
from engine.events import Event, EventKind
from engine.mechanics import later
from engine.mechanics.counts import rivals_of
from engine.mechanics.telling import tell
from engine.state import Game

PLANS: set[str] = set()
"""These are the words that act on the player's own next turn."""


def _plan(word: str, then: str, told: EventKind, counts: Counts, benefit: Benefit) -> None:
    PLANS.add(word)

    @effect(word, counts, benefit)
    def plan(game: Game, source: int, amount: int, events: list[Event]) -> None:
        later.leave_for(game, game.active, Pending(source, Effect(then, amount)))
        tell(game, events, told, source, amount=amount)


def _attack(word: str, then: str, told: EventKind, counts: Counts, strength: float) -> None:
    """However many attack, a turn suffers no more than the largest amount that the word takes."""

    @effect(word, counts, Benefit.TROUBLE, strength)
    def attack(game: Game, source: int, amount: int, events: list[Event]) -> None:
        worst = 0
        for seat in rivals_of(game):
            if (harm := min(amount, counts.value - later.waiting_for(game, seat, then))) > 0:
                later.leave_for(game, seat, Pending(source, Effect(then, harm)))
                worst = max(worst, harm)
        if worst:
            tell(game, events, told, source, amount=worst)


_plan("prepare", "draw", EventKind.PREPARED, Counts.CARDS, Benefit.NEW_CARDS)
_plan("ambush", "weaken", EventKind.AMBUSHED, Counts.POWER, Benefit.FORCE)
_attack("curse", "taint", EventKind.CURSED, Counts.FEW_CARDS, 0.5)
_attack("burden", "dread", EventKind.BURDENED, Counts.LITTLE_POWER, 0.6)
_attack("harry", "discard", EventKind.HARRIED, Counts.FEW_CARDS, 0.25)
