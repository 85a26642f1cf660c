"""Tell what the active player's move did."""

from engine.cards import Pile
from engine.events import Event, EventKind
from engine.state import Game


def tell(
    game: Game,
    events: list[Event],
    kind: EventKind,
    card: int | None = None,
    cards: Pile = (),
    amount: int = 0,
) -> None:
    # This is twice as quick as Event().
    events.append(tuple.__new__(Event, (kind, game.active, card, cards, amount)))


def tell_of(game: Game, events: list[Event], kind: EventKind, cards: Pile) -> None:
    """Tell of the cards, unless there are none."""
    if cards:
        tell(game, events, kind, cards=cards)
