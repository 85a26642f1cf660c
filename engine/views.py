"""This module defines what one seat may see of a game."""

from dataclasses import dataclass

from engine.cards import Pile
from engine.cards.model import Pending
from engine.extras import PRINTED, Switches, VariantState
from engine.piles import without
from engine.state import Game, Position


@dataclass(slots=True)
class PlayerView:
    hand_count: int
    deck_count: int
    discard: Pile
    owned: Pile
    trophies: Pile

    @property
    def unseen(self) -> Pile:
        """Return what the hand and the deck hold together, sorted."""
        return without(self.owned, self.discard)


@dataclass(slots=True)
class View(Position):
    """This holds all that one seat, or a spectator (`seat` is None), may know."""

    players: tuple[PlayerView, ...]
    deck_count: int
    seat: int | None
    hand: Pile
    variants: tuple[str, ...] = ()
    paid: tuple[Pile, ...] = ()
    merit: tuple[int, ...] = ()
    switches: Switches = PRINTED
    variant_state: VariantState | None = None
    hands: tuple[Pile, ...] = ()
    """This holds every seat's hand, where hands lie open."""
    awaiting: tuple[tuple[Pending, ...], ...] = ()

    @property
    def own_deck(self) -> Pile:
        """Return what the viewer's deck holds, without its order."""
        return () if self.seat is None else without(self.players[self.seat].unseen, self.hand)


def open_hand(position: Game | View, seat: int) -> Pile:
    """Return a seat's hand, but only where hands lie open."""
    return position.hands[seat] if isinstance(position, View) else position.players[seat].hand


def view(game: Game, seat: int | None = None) -> View:
    seen = View.__new__(View)
    game.share_with(seen)
    if game.switches.open_hands:
        seen.hands = tuple([player.hand for player in game.players])
    else:
        seen.hands = ()
        if seat != game.active and game.question is not None and game.question.from_hand:
            seen.question = game.question._replace(options=())
    seen.players = ()
    for player in game.players:
        outside = PlayerView.__new__(PlayerView)
        outside.hand_count, outside.deck_count = len(player.hand), len(player.deck)
        outside.discard, outside.owned, outside.trophies = player.discard, player.owned, player.trophies
        seen.players += (outside,)
    seen.deck_count, seen.seat, seen.variants = len(game.deck), seat, game.variants
    seen.paid, seen.merit, seen.awaiting = game.paid, game.merit, game.awaiting
    seen.switches = game.switches
    seen.variant_state = None if game.variant_state is None else game.variant_state.as_seen()
    seen.hand = () if seat is None else game.players[seat].hand
    return seen


def secrets_untouched(before: Game, after: Game) -> bool:
    """Tell whether a move left alone every pile that its player cannot see.

    Cards may go under the public deck.
    """
    return (
        after.shuffles == before.shuffles
        and after.variant_state == before.variant_state
        and after.deck[: len(before.deck)] == before.deck
        and all(
            now.deck == earlier.deck and (seat == before.active or now.hand == earlier.hand)
            for seat, (earlier, now) in enumerate(zip(before.players, after.players, strict=True))
        )
    )
