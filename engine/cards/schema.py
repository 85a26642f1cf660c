"""This module defines a card set as running games and records pin it.

What this schema once accepted it must always accept, with the same meaning: add only fields that
have a default, never change a default, and put new limits in `reading/`.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PlainSerializer,
    ValidationInfo,
    model_validator,
)

from engine.cards import grammar
from engine.cards.abilities import TRIGGERS, Ability
from engine.cards.challenge import Aim, Challenge
from engine.cards.data import Data

STACKS = 4
HEROES_IN_PLAY = 3


def _parse_ability(written: object, info: ValidationInfo) -> Ability:
    return grammar.parse(str(info.field_name), " ".join(str(written).split()))[0]


Abilities = tuple[
    Annotated[Ability, BeforeValidator(_parse_ability), PlainSerializer(str, return_type=str)], ...
]
"""A field of this type is named after one of the TRIGGERS."""
Number = Annotated[int, Field(ge=1, le=99)]
Points = Annotated[int, Field(ge=0, le=99)]
Copies = Annotated[int, Field(ge=1, le=30)]
Stack = Annotated[int, Field(ge=1, le=STACKS)]


NAME_KEYS = ("name", "zh", "zh_tw")
"""A card file names a card under these keys. The catalogues translate it into any other language."""


class Named(Data):
    id: str
    name: str
    zh: str = ""
    zh_tw: str = ""


class TagEntry(Named):
    symbol: str = ""
    about: str = ""
    about_zh: str = ""
    about_zh_tw: str = ""


class Entry(Named):
    pinyin: str = ""
    emblem: str = ""
    school: str = ""
    tags: tuple[str, ...] = ()
    effects: Abilities = ()
    traits: Abilities = ()
    choices: Abilities = ()
    flavour: str = ""
    flavour_zh: str = ""
    flavour_zh_tw: str = ""

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(ability for trigger in TRIGGERS for ability in getattr(self, trigger, ()))


class LastingEntry(Entry):
    aura: Abilities = ()
    on_turn: Abilities = ()
    scoring: Abilities = ()


class StarterEntry(LastingEntry):
    kind: Literal["item", "artifact", "bag"] = "item"
    copies: Copies = 1
    power: Number
    points: Points = 0
    thunder: bool = False
    on_banish: Abilities = ()


class MarketEntry(StarterEntry):
    price: Number
    accepts: tuple[str, ...] = ("item",)
    on_buy: Abilities = ()
    on_under: Abilities = ()


class CurseEntry(StarterEntry):
    """Its `copies` are the most that one player can hold."""


class KingEntry(LastingEntry):
    stack: Stack
    ward: Number
    points: Points
    accepts: tuple[str, ...] = ("artifact",)


class GhostEntry(KingEntry):
    copies: Copies = 1
    on_enter: Abilities = ()
    enters: Abilities = ()


class HeroEntry(Entry):
    price: Number
    accepts: tuple[str, ...] = ("item", "artifact")


class CardsFile(Data):
    """This holds what a set and a pool have in common."""

    format: Literal[1, 2, 3] = 1
    name: str
    seat_bonus: tuple[tuple[Points, ...], ...] = ()
    """For the optional seat bonus, this holds one row of points per player count, first seat first."""
    solo_turns: tuple[int, ...] = ()
    """This holds the most turns in which all four kings earn each solo rank, best rank first."""
    tag: tuple[TagEntry, ...] = ()
    """This holds names for schools and tags. One that is not here goes by its id."""
    starter: tuple[StarterEntry, ...]
    market: tuple[MarketEntry, ...]
    ghost: tuple[GhostEntry, ...]
    king: tuple[KingEntry, ...]
    hero: tuple[HeroEntry, ...] = Field(min_length=HEROES_IN_PLAY)
    challenge: Challenge | None = None
    """This is never in a file that people write. `engine.challenges` adds it."""
    curse: tuple[CurseEntry, ...] = Field(default=(), max_length=1)

    def entries(self) -> Iterator[Entry]:
        """Yield every card, in the order that gives each its index."""
        for section in SECTIONS:
            yield from getattr(self, section)


class CardSetFile(CardsFile):
    @model_validator(mode="after")
    def _one_king_per_stack(self) -> Self:
        if sorted(king.stack for king in self.king) != list(range(1, STACKS + 1)):
            raise ValueError("each of the four stacks needs exactly one king")
        return self

    @model_validator(mode="after")
    def _challenge_names_its_cards(self) -> Self:
        if self.challenge is None:
            return self
        set_up, spendable = self.challenge.set_up, (*self.starter, *self.market)
        goals = (self.challenge.goal, *self.challenge.stars)
        for named, entries in (
            (set_up.owned, spendable),
            (set_up.market, self.market),
            (set_up.ghosts, self.ghost),
            (set_up.heroes, self.hero),
            ([goal.of for goal in goals if goal.aim is Aim.HUNT], (*self.ghost, *self.king)),
        ):
            if unknown := set(named) - {entry.id for entry in entries}:
                raise ValueError(f"the challenge names {min(unknown)!r}, which is no card for that place")
        return self


SECTIONS: dict[str, type[Entry]] = {
    "starter": StarterEntry,
    "market": MarketEntry,
    "ghost": GhostEntry,
    "king": KingEntry,
    "hero": HeroEntry,
    "curse": CurseEntry,
}


class SchoolEntry(TagEntry):
    brings: tuple[str, ...] = ()
    """The cards with these ids are drawn with the school without belonging to it, as its ghosts are."""


class PoolFile(CardsFile):
    """No game pins one: a game pins the set that was drawn from it."""

    schools_per_game: int = Field(ge=1)
    tag: tuple[SchoolEntry, ...] = ()

    @model_validator(mode="after")
    def _a_king_for_each_stack(self) -> Self:
        if len({king.stack for king in self.king}) < STACKS:
            raise ValueError("each of the four stacks needs at least one king")
        return self
