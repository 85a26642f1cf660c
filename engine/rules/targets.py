"""What can be paid for, and what each target asks right now (rules 11-16)."""

from functools import lru_cache

from engine.actions import BUY, EXORCISE, HERO, Target, Verb
from engine.cards import CardSet, Kind, Pile
from engine.effects import BOONS
from engine.errors import IllegalAction, Reason
from engine.state import Boons, Position

__all__ = ["Target", "hero_targets", "market_targets", "stack_targets", "target_at", "targets"]


def target_at(position: Position, verb: Verb, place: int) -> Target:
    """The target in that place. Raises IllegalAction if no hand could pay for it."""
    terms = _terms(position.cards, position.boons)
    if verb is BUY and 0 <= place < len(position.market):
        if (card := position.market[place]) is not None:
            return terms.for_sale[place, card]
    elif verb is EXORCISE and 0 <= place < len(position.stacks) and position.stacks[place]:
        top = position.stacks[place][-1]
        if not any(position.stacks[:place]):
            return terms.open[place, top]
        if top not in position.cards.ghosts:
            raise IllegalAction(Reason.KING_OUT_OF_ORDER, top)
        return terms.distant[place, top]
    elif verb is HERO and 0 <= place < len(position.heroes):
        if not position.heroes_up[place]:
            raise IllegalAction(Reason.HERO_DOWN, position.heroes[place])
        return terms.heroes[place, position.heroes[place]]
    raise IllegalAction(Reason.NO_TARGET)


def targets(position: Position) -> list[Target]:
    """Every target that some hand could pay for: stacks, then the market, then heroes."""
    cards, boons = position.cards, position.boons
    return [
        *stack_targets(cards, position.stacks, boons),
        *market_targets(cards, position.market, boons),
        *hero_targets(cards, position.heroes, position.heroes_up, boons),
    ]


def stack_targets(cards: CardSet, stacks: tuple[Pile, ...], boons: Boons) -> list[Target]:
    terms = _terms(cards, boons)
    found: list[Target] = []
    for place, stack in enumerate(stacks):
        if stack and not found:
            found.append(terms.open[place, stack[-1]])
        elif stack and stack[-1] in cards.ghosts:
            found.append(terms.distant[place, stack[-1]])
    return found


def market_targets(cards: CardSet, market: tuple[int | None, ...], boons: Boons) -> list[Target]:
    for_sale = _terms(cards, boons).for_sale
    return [for_sale[place, card] for place, card in enumerate(market) if card is not None]


@lru_cache(maxsize=1024)
def hero_targets(
    cards: CardSet, heroes: Pile, heroes_up: tuple[bool, ...], boons: Boons
) -> tuple[Target, ...]:
    serving = _terms(cards, boons).heroes
    return tuple(serving[place, hero] for place, hero in enumerate(heroes) if heroes_up[place])


class _Targets(dict[tuple[int, int], Target]):
    """By place and card. The same few come up all game long, and finding one is quicker than building it."""

    def __init__(self, cards: CardSet, boons: Boons, verb: Verb, *, needs_thunder: bool = False) -> None:
        self._cards, self._verb, self._needs_thunder = cards, verb, needs_thunder
        self._boons = [(word, amount) for word, amount in sorted(boons) if BOONS[word].verb is verb]

    def __missing__(self, key: tuple[int, int]) -> Target:
        card = self._cards[key[1]]
        target = Target(self._verb, *key, card.cost, card.accepts, self._needs_thunder, card.kind is Kind.BAG)
        for word, amount in self._boons:
            target = BOONS[word].change(self._cards, target, amount)
        return self.setdefault(key, target._replace(need=max(1, target.need)))


class _Terms:
    def __init__(self, cards: CardSet, boons: Boons) -> None:
        self.for_sale = _Targets(cards, boons, BUY)
        self.open = _Targets(cards, boons, EXORCISE)
        self.distant = _Targets(cards, boons, EXORCISE, needs_thunder=True)
        self.heroes = _Targets(cards, boons, HERO)


_terms = lru_cache(maxsize=256)(_Terms)
