"""What can be paid for, and what each target asks right now (rules 11-15)."""

from typing import NamedTuple

from engine.actions import Action, Verb
from engine.cards import Pile
from engine.errors import IllegalAction, Reason
from engine.state import Position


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
    if verb is Verb.BUY and 0 <= place < len(position.market):
        card = position.market[place]
        if card is not None:
            return _for_sale(position, place, card)
    elif verb is Verb.EXORCISE and 0 <= place < len(position.stacks) and position.stacks[place]:
        top = position.stacks[place][-1]
        if place != position.open_stack and top not in position.cards.ghosts:
            raise IllegalAction(Reason.KING_OUT_OF_ORDER, top)
        return _haunting(position, place, top)
    elif verb is Verb.HERO and 0 <= place < len(position.heroes):
        if not position.heroes_up[place]:
            raise IllegalAction(Reason.HERO_DOWN, position.heroes[place])
        return _hero(position, place)
    raise IllegalAction(Reason.NO_TARGET)


def targets(position: Position) -> list[Target]:
    """Every target that some hand could pay for: stacks, then the market, then heroes."""
    open_stack, ghosts = position.open_stack, position.cards.ghosts
    found = [
        _haunting(position, place, stack[-1])
        for place, stack in enumerate(position.stacks)
        if stack and (place == open_stack or stack[-1] in ghosts)
    ]
    found += [_for_sale(position, at, card) for at, card in enumerate(position.market) if card is not None]
    found += [_hero(position, place) for place, face_up in enumerate(position.heroes_up) if face_up]
    return found


def _for_sale(position: Position, place: int, index: int) -> Target:
    card = position.cards.all[index]
    return Target(Verb.BUY, place, index, max(1, card.cost - position.boons.discount), card.accepts)


def _haunting(position: Position, place: int, index: int) -> Target:
    card, boons = position.cards.all[index], position.boons
    accepts = card.accepts | position.cards.items if boons.transmute else card.accepts
    needs_thunder = place != position.open_stack and not boons.reach
    return Target(Verb.EXORCISE, place, index, max(1, card.cost - boons.weaken), accepts, needs_thunder)


def _hero(position: Position, place: int) -> Target:
    card = position.cards.all[position.heroes[place]]
    return Target(Verb.HERO, place, card.index, card.cost, card.accepts)
