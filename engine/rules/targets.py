"""What can be paid for, and what each target asks right now (rules 11-15)."""

from functools import lru_cache
from typing import NamedTuple

from engine.actions import BUY, EXORCISE, HERO, Action, Verb
from engine.cards import CardSet, Pile
from engine.errors import IllegalAction, Reason
from engine.state import Boons, Position


class Target(NamedTuple):
    verb: Verb
    place: int
    card: int
    need: int
    """The least total power, after this turn's boons."""
    accepts: frozenset[int]
    needs_thunder: bool = False

    def paid_with(self, payment: Pile) -> Action:
        return Action(self.verb, self.place, payment)


def target_at(position: Position, verb: Verb, place: int) -> Target:
    """The target in that place. Raises IllegalAction if no hand could pay for it."""
    if verb is BUY and 0 <= place < len(position.market):
        card = position.market[place]
        if card is not None:
            return _for_sale(position.cards, place, card, position.boons.discount)
    elif verb is EXORCISE and 0 <= place < len(position.stacks) and position.stacks[place]:
        top = position.stacks[place][-1]
        is_open = not any(position.stacks[:place])
        if not is_open and top not in position.cards.ghosts:
            raise IllegalAction(Reason.KING_OUT_OF_ORDER, top)
        return _haunting(position.cards, place, top, position.boons, is_open)
    elif verb is HERO and 0 <= place < len(position.heroes):
        if not position.heroes_up[place]:
            raise IllegalAction(Reason.HERO_DOWN, position.heroes[place])
        return _hero(position.cards, place, position.heroes[place])
    raise IllegalAction(Reason.NO_TARGET)


def targets(position: Position) -> list[Target]:
    """Every target that some hand could pay for: stacks, then the market, then heroes."""
    cards, boons = position.cards, position.boons
    return [
        *stack_targets(cards, position.stacks, boons),
        *market_targets(cards, position.market, boons),
        *hero_targets(cards, position.heroes, position.heroes_up),
    ]


def stack_targets(cards: CardSet, stacks: tuple[Pile, ...], boons: Boons) -> list[Target]:
    found: list[Target] = []
    for place, stack in enumerate(stacks):
        if stack and (not found or stack[-1] in cards.ghosts):
            found.append(_haunting(cards, place, stack[-1], boons, not found))
    return found


def market_targets(cards: CardSet, market: tuple[int | None, ...], boons: Boons) -> list[Target]:
    discount = boons.discount
    return [_for_sale(cards, place, card, discount) for place, card in enumerate(market) if card is not None]


@lru_cache(maxsize=1024)
def hero_targets(cards: CardSet, heroes: Pile, heroes_up: tuple[bool, ...]) -> tuple[Target, ...]:
    return tuple(_hero(cards, place, hero) for place, hero in enumerate(heroes) if heroes_up[place])


# The same few targets come up all game long, and finding one is quicker than building it.
@lru_cache(maxsize=4096)
def _for_sale(cards: CardSet, place: int, card: int, discount: int) -> Target:
    return Target(BUY, place, card, max(1, cards.cost[card] - discount), cards[card].accepts)


@lru_cache(maxsize=4096)
def _haunting(cards: CardSet, place: int, card: int, boons: Boons, is_open: bool) -> Target:
    accepts = cards[card].accepts | cards.items if boons.transmute else cards[card].accepts
    need = max(1, cards.cost[card] - boons.weaken)
    return Target(EXORCISE, place, card, need, accepts, not (is_open or boons.reach))


@lru_cache(maxsize=256)
def _hero(cards: CardSet, place: int, card: int) -> Target:
    return Target(HERO, place, card, cards.cost[card], cards[card].accepts)
