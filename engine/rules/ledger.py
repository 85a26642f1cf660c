"""Tell where points came from: the change in score that each event made, in named parts (rule 24).

The ledger starts from what the players hold now and takes the events back one by one. So it needs no
earlier position, and it rests on public facts alone.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Ability, CardSet, Pile
from engine.events import Event, EventKind
from engine.mechanics.counts import AbilityMoment
from engine.state import Game
from engine.views import View


class Origin(Enum):
    PRINTED = auto()
    """The points are printed on a card that was won or lost."""
    COUNTED = auto()
    """The points come from a card's rule that counts what its owner holds."""
    EFFECT = auto()
    """The points were scored by a card's effect."""


class Part(NamedTuple):
    origin: Origin
    card: int
    points: int
    crossed: Ability | None = None
    """This is the counting rule that began or ceased to pay, if one did."""


class LedgerEntry(NamedTuple):
    event: Event
    parts: tuple[Part, ...]
    """These add up to the change in the score of the event's seat."""


class _Holdings(NamedTuple):
    owned: Pile
    trophies: Pile


def ledger(position: Game | View, events: Sequence[Event]) -> list[LedgerEntry]:
    """Return an entry for each of the events, which must be the latest that led to the position."""
    held = [_Holdings(player.owned, player.trophies) for player in position.players]
    entries = []
    for event in reversed(events):
        after = held[event.seat]
        if event.kind is EventKind.PASSED:
            receiver = (event.seat + 1) % len(held)
            held[receiver] = held[receiver]._replace(owned=_less(held[receiver].owned, event.cards))
        before = held[event.seat] = _before(held[event.seat], event)
        parts = () if before is after else _differences(position.cards, before, after)
        if event.kind is EventKind.MERIT and event.card is not None:
            parts = (Part(Origin.EFFECT, event.card, event.amount),)
        entries.append(LedgerEntry(event, parts))
    return entries[::-1]


def bonus_for_owning(cards: CardSet, owned: Pile, trophies: Pile, card: int) -> int:
    """Return the points that one more card would bring besides those printed on it."""
    parts = _differences(cards, _Holdings(owned, trophies), _Holdings((*owned, card), trophies))
    return sum([part.points for part in parts if part.origin is Origin.COUNTED])


def _before(after: _Holdings, event: Event) -> _Holdings:
    moved = event.cards if event.card is None else (event.card,)
    if event.kind in (EventKind.BOUGHT, EventKind.GAINED, EventKind.TAINTED):
        return _Holdings(_less(after.owned, moved), after.trophies)
    if event.kind in (EventKind.BANISHED, EventKind.PASSED):
        return _Holdings(after.owned + moved, after.trophies)
    if event.kind is EventKind.EXORCISED:
        return _Holdings(after.owned, _less(after.trophies, moved))
    return after


def _less(pile: Pile, cards: Pile) -> Pile:
    """Pass over a card that is not there, since a position can be set up apart from its events."""
    rest = list(pile)
    for card in cards:
        if card in rest:
            rest.remove(card)
    return tuple(rest)


@lru_cache(maxsize=4096)
def _differences(cards: CardSet, before: _Holdings, after: _Holdings) -> tuple[Part, ...]:
    """The result is cached, because the board and every panel tell the same moves again after each tap."""
    had, has = Counter(before.owned + before.trophies), Counter(after.owned + after.trophies)
    every = list({**has, **had})
    parts = [Part(Origin.PRINTED, card, cards.points[card] * (has[card] - had[card])) for card in every]
    then, now = AbilityMoment(cards, *before), AbilityMoment(cards, *after)
    for card in every:
        for ability in cards.abilities["scoring"].get(card, ()):
            old, new = then.amount(ability) * had[card], now.amount(ability) * has[card]
            parts.append(Part(Origin.COUNTED, card, new - old, None if old and new else ability))
    return tuple([part for part in parts if part.points])
