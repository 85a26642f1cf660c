"""Work out what can be paid for, and what each target asks right now (rules 11-16)."""

from functools import lru_cache
from typing import Final

from engine.actions import BUY, EXORCISE, HERO, Target, Verb
from engine.cards import CardSet, Kind
from engine.cards.vocabulary import Boons
from engine.effects import BOONS
from engine.effects.standing import Circumstances, circumstances, on_terms
from engine.errors import IllegalAction, Reason
from engine.state import Game
from engine.views import View


def target_at(position: Game | View, verb: Verb, place: int) -> Target:
    """Return the target in that place. Raise IllegalAction if no hand could pay for it."""
    cards, stacks = position.cards, position.stacks
    known = _known(cards, position.boons, None if cards.plain else circumstances(position))
    if verb is BUY and 0 <= place < len(position.market):
        if (card := position.market[place]) is not None:
            return known[place, card, False]
    elif verb is EXORCISE and 0 <= place < len(stacks) and stacks[place]:
        top, distant = stacks[place][-1], any(stacks[:place])
        if distant and top not in position.cards.ghosts:
            raise IllegalAction(Reason.KING_OUT_OF_ORDER, top)
        return known[place, top, distant]
    elif verb is HERO and 0 <= place < len(position.heroes):
        if not position.heroes_up[place]:
            raise IllegalAction(Reason.HERO_DOWN, position.heroes[place])
        return known[place, position.heroes[place], False]
    raise IllegalAction(Reason.NO_TARGET)


def targets(position: Game | View) -> list[Target]:
    """Return every target that some hand could pay for: stacks, then the market, then heroes."""
    table = None if position.cards.plain else circumstances(position)
    return stack_targets(position, table) + market_targets(position, table) + hero_targets(position, table)


def stack_targets(position: Game | View, table: Circumstances | None = None) -> list[Target]:
    cards, distant = position.cards, False
    known = _known(cards, position.boons, None if cards.plain else table or circumstances(position))
    found: list[Target] = []
    for place, stack in enumerate(position.stacks):
        if stack and (not distant or stack[-1] in cards.ghosts):
            found.append(known[place, stack[-1], distant])
            distant = True
    return found


def market_targets(position: Game | View, table: Circumstances | None = None) -> list[Target]:
    cards = position.cards
    known = _known(cards, position.boons, None if cards.plain else table or circumstances(position))
    return [known[place, card, False] for place, card in enumerate(position.market) if card is not None]


def hero_targets(position: Game | View, table: Circumstances | None = None) -> list[Target]:
    cards, up = position.cards, position.heroes_up
    known = _known(cards, position.boons, None if cards.plain else table or circumstances(position))
    return [known[place, hero, False] for place, hero in enumerate(position.heroes) if up[place]]


class _Known(dict[tuple[int, int, bool], Target]):
    """Targets are kept by place, card and need of thunder.

    The same few come up all game, so each is built once.
    """

    def __init__(self, cards: CardSet, boons: Boons, table: Circumstances | None) -> None:
        self.cards, self.boons, self.table = cards, boons, table

    def __missing__(self, key: tuple[int, int, bool]) -> Target:
        place, card, distant = key[0], self.cards[key[1]], key[2]
        verb = {Kind.HERO: HERO, Kind.GHOST: EXORCISE, Kind.KING: EXORCISE}.get(card.kind, BUY)
        target = Target(
            verb, place, card.index, card.cost, card.accepts, distant, card.kind is Kind.BAG, distant
        )
        if self.table is not None:
            target = on_terms(self.cards, self.table, target)
        for word, amount in sorted(self.boons):
            if BOONS[word].verb is verb:
                target = BOONS[word].change(self.cards, target, amount)
        return self.setdefault(key, target._replace(need=max(1, target.need)))


_known: Final = lru_cache(maxsize=256)(_Known)
