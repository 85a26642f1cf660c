"""Save a game as JSON-ready data with named fields.

The card set is stored apart, and named here by its digest.
"""

from dataclasses import fields
from enum import Enum
from functools import lru_cache
from operator import not_
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, PlainSerializer, model_validator

from engine.actions import Question
from engine.cards import VOCABULARY, CardSet, Pile
from engine.cards.data import Data
from engine.cards.model import Pending
from engine.cards.vocabulary import Boons
from engine.effects import BOONS
from engine.extras import PRINTED, Switches
from engine.mechanics.questions import ANSWERS
from engine.state import RULES_VERSION, Ending, Game, Player
from engine.variants import SeatBonus, Solo, combined


@lru_cache(maxsize=4096, typed=True)
def _named_tuple(value: Any) -> dict[str, object]:  # noqa: ANN401
    defaults = value._field_defaults
    return {name: _named(part) for name, part in value._asdict().items() if defaults.get(name, ...) != part}


def _named(value: object) -> object:
    if hasattr(value, "_fields"):
        return _named_tuple(value)
    if isinstance(value, tuple):
        return list(map(_named, value))
    return value.value if isinstance(value, Enum) else value  # pydantic would ask each member at every move.


BY_NAME = PlainSerializer(_named)
"""This writes each named tuple in a field as an object, without its defaults.

pydantic reads objects and lists.
"""
_UNLESS_EMPTY = Field(exclude_if=not_)


class SavedPlayer(NamedTuple):
    hand: Pile
    deck: Pile
    discard: Pile
    trophies: Pile


class SavedGame(Data):
    format: Literal[2]
    rules: int
    variants: tuple[str, ...]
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
    boons: dict[str, int]
    agenda: Annotated[tuple[Pending, ...], BY_NAME]
    question: Annotated[Question | None, BY_NAME]
    last_progress: int
    last_round: Ending | None
    ending: Ending | None
    players: Annotated[tuple[SavedPlayer, ...], BY_NAME]
    deck: Pile
    seed: int
    shuffles: int
    paid: Annotated[tuple[Pile, ...], _UNLESS_EMPTY] = ()
    merit: Annotated[tuple[int, ...], _UNLESS_EMPTY] = ()
    switches: Annotated[Switches, BY_NAME, Field(exclude_if=PRINTED.__eq__)] = PRINTED
    variant_state: Annotated[dict[str, Any] | None, _UNLESS_EMPTY] = None
    awaiting: Annotated[tuple[tuple[Pending, ...], ...], BY_NAME, _UNLESS_EMPTY] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, saved: object) -> object:
        if not isinstance(saved, dict) or saved.get("format", 1) != 1:
            return saved
        try:
            boons = zip(("discount", "deliver", "weaken", "reach", "transmute"), saved["boons"], strict=True)
            variants = [SeatBonus.name] * any(saved["seat_bonus"]) + [Solo.name] * (
                len(saved["players"]) == 1
            )
        except (KeyError, TypeError) as error:
            raise ValueError(f"the saved game is damaged: {error}") from error
        return saved | {"format": 2, "rules": 1, "variants": variants, "boons": dict(boons)}

    @model_validator(mode="before")
    @classmethod
    def _from_first_sieges(cls, saved: object) -> object:
        """These had a field for their altar, and no switch for their open hands."""
        if not isinstance(saved, dict) or "altar" not in saved or not isinstance(saved.get("switches"), dict):
            return saved
        saved = saved | {
            "variant_state": saved["altar"],
            "switches": saved["switches"] | {"open_hands": True},
        }
        del saved["altar"]
        return saved


_CONVERTED_FIELDS = ("cards", "players", "boons", "variant_state")
_SHARED_FIELDS = [field.name for field in fields(Game) if field.name not in _CONVERTED_FIELDS]


def save(game: Game) -> SavedGame:
    return SavedGame(
        format=2,
        rules=RULES_VERSION,
        card_set=game.cards.digest,
        boons=dict(sorted(game.boons)),
        players=tuple(SavedPlayer(p.hand, p.deck, p.discard, p.trophies) for p in game.players),
        variant_state=None if game.variant_state is None else _named_tuple(game.variant_state),
        **{name: getattr(game, name) for name in _SHARED_FIELDS},
    )


def load(saved: SavedGame, cards: CardSet) -> Game:
    """Raise ValueError if the save belongs to other rules or another card set, or is damaged."""
    if saved.rules != RULES_VERSION:
        raise ValueError(f"the game has version {saved.rules} of the rules, and this release {RULES_VERSION}")
    if saved.card_set != cards.digest:
        raise ValueError("the game was saved with another card set")
    players = [
        Player(p.hand, p.deck, p.discard, tuple(sorted(p.hand + p.deck + p.discard)), p.trophies)
        for p in saved.players
    ]
    shared = {name: getattr(saved, name) for name in _SHARED_FIELDS}
    game = Game(cards=cards, players=players, boons=Boons(saved.boons.items()), **shared)
    variant = combined(game.variants)
    if saved.variant_state is not None:
        game.variant_state = variant.read_state(saved.variant_state, game)
    _check(game)
    if (question := game.question) is not None:  # This makes its kind the QuestionKind, not an equal string.
        game.question = question._replace(kind=next(kind for kind in ANSWERS if kind == question.kind))
    return game


def _check(game: Game) -> None:
    if not 0 <= game.active < len(game.players) == len(game.seat_bonus) == len(game.merit or game.players):
        raise ValueError("the saved seats do not add up")
    if len(game.awaiting) not in (0, len(game.players)):
        raise ValueError("the saved seats do not add up")
    waiting = sum(game.awaiting, game.agenda)
    if dict(game.boons).keys() - BOONS or {pending.effect.kind for pending in waiting} - set(VOCABULARY):
        raise ValueError("the save holds an effect that this release does not know")
    piles = [game.for_sale, game.heroes, game.banished, game.deck, *game.stacks, *game.paid]
    piles += [player.owned + player.trophies for player in game.players]
    piles.append(tuple(pending.source for pending in waiting))
    if game.variant_state is not None:
        piles.append(game.variant_state.set_aside)
    if (question := game.question) is not None:
        if question.kind not in ANSWERS or not 0 <= question.least <= question.most <= len(question.options):
            raise ValueError("the saved question has no answer")
        piles.append(question.options)
    if any(pile and not 0 <= min(pile) <= max(pile) < len(game.cards) for pile in piles):
        raise ValueError("the save holds a card that its set does not")
