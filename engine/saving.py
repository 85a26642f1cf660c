"""A game as JSON-ready data. The card set is stored apart, and named here by its digest."""

from dataclasses import fields
from typing import Literal

from pydantic import BaseModel, ConfigDict

from engine.cards import CardSet, Pile
from engine.state import Boons, Ending, Game, Pending, Player, Question


class SavedGame(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format: Literal[1] = 1
    card_set: str
    market: tuple[int | None, ...]
    stacks: tuple[Pile, ...]
    heroes: Pile
    heroes_up: tuple[bool, ...]
    banished: Pile
    seat_bonus: tuple[int, ...]
    turn: int
    active: int
    starting: bool
    boons: Boons
    agenda: tuple[Pending, ...]
    question: Question | None
    last_progress: int
    last_round: Ending | None
    ending: Ending | None
    players: tuple[tuple[Pile, Pile, Pile, Pile], ...]
    """Hand, deck, discard pile and trophies."""
    deck: Pile
    seed: int
    shuffles: int


_SHARED_FIELDS = [field.name for field in fields(Game) if field.name not in ("cards", "players")]


def save(game: Game) -> SavedGame:
    return SavedGame(
        card_set=game.cards.digest,
        players=tuple((p.hand, p.deck, p.discard, p.trophies) for p in game.players),
        **{name: getattr(game, name) for name in _SHARED_FIELDS},
    )


def load(saved: SavedGame, cards: CardSet) -> Game:
    """Raises ValueError if the save belongs to another card set or is damaged."""
    if saved.card_set != cards.digest:
        raise ValueError("the game was saved with another card set")
    players = [
        Player(hand, deck, discard, tuple(sorted(hand + deck + discard)), trophies)
        for hand, deck, discard, trophies in saved.players
    ]
    game = Game(cards=cards, players=players, **{name: getattr(saved, name) for name in _SHARED_FIELDS})
    _check(game)
    return game


def _check(game: Game) -> None:
    if not 0 <= game.active < len(game.players) == len(game.seat_bonus):
        raise ValueError("the saved seats do not add up")
    piles = [game.for_sale, game.heroes, game.banished, game.deck, *game.stacks]
    piles += [player.owned + player.trophies for player in game.players]
    piles.append(tuple(pending.source for pending in game.agenda))
    if (question := game.question) is not None:
        if not 0 <= question.least <= question.most <= len(question.options):
            raise ValueError("the saved question has no answer")
        piles.append(question.options)
    if any(pile and not 0 <= min(pile) <= max(pile) < len(game.cards) for pile in piles):
        raise ValueError("the save holds a card that its set does not")
