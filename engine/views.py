"""The one door through which a game is seen."""

from dataclasses import dataclass

from engine.cards import Pile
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
        """What the hand and the deck hold together, sorted."""
        return without(self.owned, self.discard)


@dataclass(slots=True)
class View(Position):
    """All that one seat, or a spectator (`seat` is None), may know."""

    players: tuple[PlayerView, ...]
    deck_count: int
    seat: int | None
    hand: Pile
    variants: tuple[str, ...] = ()

    @property
    def own_deck(self) -> Pile:
        """What the viewer's deck holds, without its order."""
        return () if self.seat is None else without(self.players[self.seat].unseen, self.hand)


def view(game: Game, seat: int | None = None) -> View:
    question = game.question
    if question is not None and question.from_hand and seat != game.active:
        question = question._replace(options=())
    players = []
    for p in game.players:
        players.append(PlayerView(len(p.hand), len(p.deck), p.discard, p.owned, p.trophies))  # noqa: PERF401
    return View(
        game.cards,
        game.market,
        game.stacks,
        game.heroes,
        game.heroes_up,
        game.banished,
        game.seat_bonus,
        game.turn,
        game.active,
        game.starting,
        game.boons,
        game.agenda,
        question,
        game.last_progress,
        game.last_round,
        game.ending,
        tuple(players),
        len(game.deck),
        seat,
        () if seat is None else game.players[seat].hand,
        game.variants,
    )
