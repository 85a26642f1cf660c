"""These effects wait for the start of a player's next turn, so that they never act out of turn."""

from engine.cards.model import Pending
from engine.piles import replaced
from engine.state import Game


def leave_for(game: Game, seat: int, pending: Pending) -> None:
    awaiting = game.awaiting or ((),) * game.seat_count
    game.awaiting = replaced(awaiting, seat, (*awaiting[seat], pending))


def waiting_for(game: Game, seat: int, word: str) -> int:
    """Return the total amount of this effect that already waits for the seat."""
    waiting = game.awaiting[seat] if game.awaiting else ()
    return sum([effect.amount for _, effect in waiting if effect.kind == word])


def release(game: Game) -> None:
    """Put on the agenda what waited for the active player."""
    game.agenda += game.awaiting[game.active]
    rest = replaced(game.awaiting, game.active, ())
    game.awaiting = rest if any(rest) else ()
