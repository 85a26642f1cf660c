"""Find which targets the active player's hand might pay for, as far as an onlooker can tell."""

from functools import lru_cache
from itertools import combinations_with_replacement, islice

from engine.actions import Target
from engine.cards import CardSet, Pile
from engine.rules.payments import can_pay, usable
from engine.rules.targets import targets
from engine.rules.worth import fault, worth
from engine.views import View

_MOST_TRIES = 150


def not_ruled_out(view: View) -> list[Target]:
    """Return every target that the hand pays for, and those others that public facts leave open."""
    player = view.players[view.active]
    pool = view.hands[view.active] if view.hands else player.unseen
    return [
        target
        for target in targets(view)
        if _some_hand_pays(view.cards, usable(pool, target), player.hand_count, target)
    ]


@lru_cache(maxsize=2048)
def _some_hand_pays(cards: CardSet, pool: Pile, size: int, target: Target) -> bool:
    strength = {card: worth(cards, target, (card,)) for card in pool}
    strongest = sorted(pool, key=lambda card: -strength[card])
    if target.needs_thunder:
        if cards.thunder.isdisjoint(pool):
            return False
        bolt = next(card for card in strongest if card in cards.thunder)
        strongest.insert(0, strongest.pop(strongest.index(bolt)))
    if target.terms is None or target.terms.adds_up(pool):
        return can_pay(cards, tuple(sorted(strongest[:size])), target)
    # Where cards affect one another the strongest need not be the best, so other parts are tried too.
    parts = (
        part
        for count in range(min(size, len(pool)), 0, -1)
        for part in combinations_with_replacement(dict.fromkeys(strongest), count)
    )
    for part in islice(parts, _MOST_TRIES):
        if all(part.count(card) <= pool.count(card) for card in part) and not fault(cards, target, part):
            return True
    return next(parts, None) is not None  # What was not tried to the end is not ruled out.
