"""An event tells what happened, as data. No event names a card that is still secret."""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import Pile


class EventKind(StrEnum):
    TURN_BEGAN = "turn-began"  # amount: the turn's number
    REVEALED = "revealed"  # cards: new in the market
    GHOST_ENTERED = "ghost-entered"  # card; amount: its stack, from 1, if not the printed one
    PUT_UNDER = "put-under"  # cards
    BOUGHT = "bought"  # card, paid with cards
    EXORCISED = "exorcised"  # card, paid with cards
    HERO_USED = "hero-used"  # card, paid with cards
    HERO_SEALED = "hero-sealed"  # card
    DREW = "drew"  # amount; card: if only one of them may be kept, the card whose effect says so
    DISCARDED = "discarded"  # cards
    RECALLED = "recalled"  # cards
    BANISHED = "banished"  # cards
    GAINED = "gained"  # cards
    NOTHING_TO_CHOOSE = "nothing-to-choose"  # card: whose effect was skipped; for its player's eyes
    TURN_ENDED = "turn-ended"
    LAST_ROUND = "last-round"
    GAME_ENDED = "game-ended"
    MERIT = "merit"  # amount, from card
    PASSED = "passed"  # cards, to the next player
    RAIDED = "raided"  # card: the king; amount: lamps put out
    BLIGHTED = "blighted"  # card: the king; cards: discarded by the next player
    SUMMONED = "summoned"  # card: the king; cards: ghosts, which then enter
    ECLIPSED = "eclipsed"  # card: the king; amount: lamps put out
    CHOSE = "chose"  # card; amount: the place of the effect among its choices, from 0
    TAINTED = "tainted"  # cards: the curses gained
    # Each of these names the card and the amount of an effect that waits for a later turn.
    CURSED = "cursed"
    BURDENED = "burdened"
    HARRIED = "harried"
    PREPARED = "prepared"
    AMBUSHED = "ambushed"


class Event(NamedTuple):
    kind: EventKind
    seat: int
    card: int | None = None
    cards: Pile = ()
    amount: int = 0


# A kind that is missing here makes its move final, so a new kind can never give a free look by oversight.
_REVERSIBLE = frozenset(
    {
        EventKind.PUT_UNDER,
        EventKind.BOUGHT,
        EventKind.EXORCISED,
        EventKind.HERO_USED,
        EventKind.HERO_SEALED,
        EventKind.DISCARDED,
        EventKind.RECALLED,
        EventKind.BANISHED,
        EventKind.GAINED,
        EventKind.NOTHING_TO_CHOOSE,
        EventKind.LAST_ROUND,
        EventKind.MERIT,
        EventKind.CHOSE,
        EventKind.TAINTED,
        EventKind.CURSED,
        EventKind.BURDENED,
        EventKind.HARRIED,
        EventKind.PREPARED,
        EventKind.AMBUSHED,
    }
)


def can_take_back(events: list[Event]) -> bool:
    """Tell whether all a move's events are known to stay in its turn and to show nobody an unknown card."""
    return _REVERSIBLE.issuperset([happened.kind for happened in events])
