"""This module defines what the kings do between turns.

A threat belongs to a stack's number, so every card set has all four.
"""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Pile
from engine.events import Event, EventKind
from engine.mechanics import hands, market
from engine.mechanics.telling import tell
from engine.state import Game, Position
from engine.variants.siege.altar import altar_of
from engine.views import View, open_hand


class ThreatKind(StrEnum):
    """The threats are listed in the order of the stacks."""

    RAID = "raid"  # The king puts out a lamp, and one more for each ghost that lies on it.
    BLIGHT = "blight"  # The next player discards their strongest card.
    SUMMONS = "summons"  # The first ghost of the horde enters.
    ECLIPSE = "eclipse"  # The king puts out a lamp, and two more for each hero who is face up.


BY_STACK = tuple(ThreatKind)
_TOLD = (EventKind.RAIDED, EventKind.BLIGHTED, EventKind.SUMMONED, EventKind.ECLIPSED)


class Threat(NamedTuple):
    """This holds what a king would do if the turn ended now."""

    kind: ThreatKind
    stack: int
    lamps: int = 0
    cards: Pile = ()
    """This is the card to be discarded, or the ghost to be called."""


def kings_to_act(position: Position, first: int) -> list[int]:
    """Return the stacks whose kings still stand, in the order in which they act from stack `first` on."""
    kings, stacks = position.cards.kings, position.stacks
    order = [(first + step) % len(kings) for step in range(len(kings))]
    return [stack for stack in order if kings[stack] in stacks[stack]]


def coming_threat(position: Game | View) -> Threat | None:
    """Return None once the king whose turn it was has fallen, since no other acts in its place."""
    altar = altar_of(position)
    stack, kind = altar.king, BY_STACK[altar.king]
    if position.cards.kings[stack] not in position.stacks[stack]:
        return None
    if kind is ThreatKind.RAID:
        return Threat(kind, stack, lamps=len(position.stacks[stack]))
    if kind is ThreatKind.BLIGHT:
        # Alone, the next hand is still to be drawn.
        hand = open_hand(position, position.next_seat) if position.seat_count > 1 else ()
        return Threat(kind, stack, cards=strongest(position, hand))
    if kind is ThreatKind.SUMMONS:
        return Threat(kind, stack, cards=altar.horde[:1])
    return Threat(kind, stack, lamps=1 + 2 * sum(position.heroes_up))


def strongest(position: Position, hand: Pile) -> Pile:
    """Return the card of most printed power; of equals, the one later in the set."""
    return tuple(sorted(hand, key=position.cards.power.__getitem__)[-1:])


def carry_out(game: Game, threat: Threat, events: list[Event]) -> None:
    altar, victim = altar_of(game), game.players[game.next_seat]
    cards = strongest(game, victim.hand) if threat.kind is ThreatKind.BLIGHT else threat.cards
    lost = min(threat.lamps, altar.lamps)
    if lost or cards:
        tell(game, events, _TOLD[threat.stack], game.cards.kings[threat.stack], cards, lost)
    if threat.kind is ThreatKind.BLIGHT:
        hands.discard(victim, cards)
    elif threat.kind is ThreatKind.SUMMONS:
        game.variant_state = altar._replace(horde=altar.horde[len(cards) :])
        for ghost in cards:
            _summon(game, ghost, events)
    else:
        game.variant_state = altar._replace(lamps=altar.lamps - lost)


def _summon(game: Game, ghost: int, events: list[Event]) -> None:
    """What it does as it enters befalls the next player, so it counts as they would."""
    ended, game.active, game.paid = (game.active, game.paid), game.next_seat, ()
    market.enter(game, ghost, events)
    game.active, game.paid = ended
