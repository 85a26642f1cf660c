"""Move cards between a player's piles."""

from engine.cards import Pile
from engine.chance import shuffled
from engine.events import Event, EventKind
from engine.mechanics.firing import fire
from engine.mechanics.telling import tell_of
from engine.piles import merged, without
from engine.state import Game, Player


def shuffle(game: Game, cards: Pile) -> Pile:
    game.shuffles += 1
    return shuffled(cards, game.seed, game.shuffles)


def draw(game: Game, player: Player, count: int) -> int:
    """Draw by rule 21, and return how many cards were drawn."""
    deck = player.deck
    if len(deck) < count and player.discard:
        deck += shuffle(game, player.discard)
        player.discard = ()
    drawn, player.deck = deck[:count], deck[count:]
    player.hand = merged(player.hand, drawn)
    player.drawn += drawn
    return len(drawn)


def discard(player: Player, cards: Pile) -> None:
    player.hand = without(player.hand, cards)
    player.discard += cards


def give_up(player: Player, cards: Pile) -> None:
    player.hand, player.owned = without(player.hand, cards), without(player.owned, cards)


def gain_to_hand(player: Player, cards: Pile) -> None:
    player.owned = merged(player.owned, cards)
    player.hand = merged(player.hand, cards)


def gain_to_discard(player: Player, cards: Pile) -> None:
    player.owned = merged(player.owned, cards)
    player.discard += cards


def banish(game: Game, from_hand: Pile, from_discard: Pile, events: list[Event]) -> None:
    player, cards = game.players[game.active], from_hand + from_discard
    player.hand, player.discard = without(player.hand, from_hand), without(player.discard, from_discard)
    player.owned = without(player.owned, cards)
    game.banished += cards
    tell_of(game, events, EventKind.BANISHED, cards)
    if not game.cards.plain:
        fire(game, "on_banish", cards)
