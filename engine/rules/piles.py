"""Moving cards between a player's piles."""

from collections.abc import Iterable
from typing import TypeVar

from engine.cards import Pile
from engine.chance import shuffled
from engine.state import Game, Player

T = TypeVar("T")


def without(pile: Pile, cards: Iterable[int]) -> Pile:
    """The pile less one copy of each card. Raises ValueError if one is not there."""
    rest = list(pile)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def merged(pile: Pile, cards: Pile) -> Pile:
    return tuple(sorted(pile + cards))


def replaced(row: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    changed = list(row)
    changed[place : place + 1] = (value,)
    return tuple(changed)


def shuffle(game: Game, cards: Pile) -> Pile:
    game.shuffles += 1
    return shuffled(cards, game.seed, game.shuffles)


def draw(game: Game, player: Player, count: int) -> int:
    """Rule 21. Returns how many cards were drawn."""
    if len(player.deck) < count and player.discard:
        player.deck += shuffle(game, player.discard)
        player.discard = ()
    drawn = player.deck[:count]
    player.deck = player.deck[count:]
    player.hand = merged(player.hand, drawn)
    return len(drawn)


def discard(player: Player, cards: Pile) -> None:
    player.hand = without(player.hand, cards)
    player.discard += cards


def gain_to_hand(player: Player, cards: Pile) -> None:
    player.owned = merged(player.owned, cards)
    player.hand = merged(player.hand, cards)


def gain_to_discard(player: Player, cards: Pile) -> None:
    player.owned = merged(player.owned, cards)
    player.discard += cards
