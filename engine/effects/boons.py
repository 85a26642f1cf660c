"""This module defines effects on the next purchase or the next exorcism."""

from engine.actions import BUY, EXORCISE, Target
from engine.cards import CardSet
from engine.cards.vocabulary import Benefit, Boons, Counts
from engine.effects.definition import BOONS, boon, effect, promised
from engine.events import Event
from engine.state import Game, Position


def coming_boons(position: Position) -> Boons:
    """Return the boons as they will stand once the effects that wait behind the open question have acted."""
    boons = position.boons
    for _, (word, amount) in position.agenda:
        if word in BOONS:
            boons = promised(boons, word, amount)
        elif word == "dread":
            boons = _dreading(boons, amount)
    return boons


def _dreading(boons: Boons, amount: int) -> Boons:
    return promised(boons, "weaken", -amount)


@boon("discount", BUY, Counts.POWER, Benefit.SHOPPING)
def discount(_cards: CardSet, target: Target, amount: int) -> Target:
    return target._replace(need=target.need - amount)


@boon("deliver", BUY, Counts.NOTHING, Benefit.SHOPPING)
def deliver(_cards: CardSet, target: Target, _amount: int) -> Target:
    return target._replace(to_hand=True)


@boon("weaken", EXORCISE, Counts.POWER, Benefit.FORCE)
def weaken(_cards: CardSet, target: Target, amount: int) -> Target:
    return target._replace(need=target.need - amount)


@effect("dread", Counts.POWER, Benefit.FORCE, -1)
def dread(game: Game, _source: int, amount: int, _events: list[Event]) -> None:
    game.boons = _dreading(game.boons, amount)


@boon("reach", EXORCISE, Counts.NOTHING, Benefit.REACH, 0.5)
def reach(_cards: CardSet, target: Target, _amount: int) -> Target:
    return target._replace(needs_thunder=False)


@boon("transmute", EXORCISE, Counts.NOTHING, Benefit.FORCE)
def transmute(cards: CardSet, target: Target, _amount: int) -> Target:
    return target._replace(accepts=target.accepts | cards.items)
