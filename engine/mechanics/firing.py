"""Set off a card's effects. Counts are taken as it fires, so that the agenda holds plain amounts."""

from engine.cards import Effect, Pile
from engine.cards.model import Pending
from engine.mechanics.counts import AbilityMoment
from engine.state import Game
from engine.views import View


def fired(moment: AbilityMoment, trigger: str, source: int) -> tuple[Pending, ...]:
    found = [(each.word, moment.amount(each)) for each in moment.cards.abilities[trigger].get(source, ())]
    return tuple([Pending(source, Effect(word, amount)) for word, amount in found if amount])


def fire(game: Game, trigger: str, sources: Pile) -> None:
    having = game.cards.abilities[trigger]
    for source in sources:
        if source in having:
            game.agenda += fired(AbilityMoment.of(game), trigger, source)


def in_force(position: Game | View, trigger: str) -> Pile:
    """Return the cards whose lasting abilities act now.

    These are the first king standing, the top ghosts, and the player's own cards.
    """
    cards = position.cards
    having = cards.abilities[trigger]
    reigning = [king for king, stack in zip(cards.kings, position.stacks, strict=True) if king in stack][:1]
    haunting = [stack[-1] for stack in position.stacks if stack and stack[-1] in cards.ghosts]
    return tuple(
        filter(having.__contains__, (*reigning, *haunting, *position.players[position.active].owned))
    )
