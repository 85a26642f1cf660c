"""A card set as running games and records pin it.

What this schema once accepted it must always accept, with the same meaning: add only fields that
have a default, never change a default, and put new limits in `reading/`.
"""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, model_validator

from engine.cards.model import Effect
from engine.cards.vocabulary import VOCABULARY

STACKS = 4
HEROES_IN_PLAY = 3


def _parse_effect(written: object) -> Effect:
    word, *amount = str(written).split()
    if word not in VOCABULARY:
        raise ValueError("no such effect")
    return Effect(word, int(amount[0]) if amount else 1)


WrittenEffect = Annotated[
    Effect,
    BeforeValidator(_parse_effect),
    PlainSerializer(lambda effect: f"{effect.kind} {effect.amount}"),
]
Number = Annotated[int, Field(ge=1, le=99)]
Points = Annotated[int, Field(ge=0, le=99)]
Copies = Annotated[int, Field(ge=1, le=30)]
Stack = Annotated[int, Field(ge=1, le=STACKS)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    name: str
    zh: str = ""
    zh_tw: str = ""
    pinyin: str = ""
    emblem: str = ""
    school: str = ""
    tags: tuple[str, ...] = ()
    effects: tuple[WrittenEffect, ...] = ()


class StarterEntry(Entry):
    kind: Literal["item", "artifact", "bag"] = "item"
    copies: Copies = 1
    power: Number
    points: Points = 0
    thunder: bool = False


class MarketEntry(StarterEntry):
    price: Number
    accepts: tuple[str, ...] = ("item",)


class KingEntry(Entry):
    stack: Stack
    ward: Number
    points: Points
    accepts: tuple[str, ...] = ("artifact",)


class GhostEntry(KingEntry):
    copies: Copies = 1
    on_enter: tuple[WrittenEffect, ...] = ()


class HeroEntry(Entry):
    price: Number
    accepts: tuple[str, ...] = ("item", "artifact")


class CardSetFile(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format: Literal[1] = 1
    name: str
    seat_bonus: tuple[tuple[Points, ...], ...] = ()
    """For the optional seat bonus: one row of points per player count, first seat first."""
    solo_turns: tuple[int, ...] = ()
    """The most turns in which all four kings earn each solo rank, best rank first."""
    starter: tuple[StarterEntry, ...]
    market: tuple[MarketEntry, ...]
    ghost: tuple[GhostEntry, ...]
    king: tuple[KingEntry, ...]
    hero: tuple[HeroEntry, ...] = Field(min_length=HEROES_IN_PLAY)

    @model_validator(mode="after")
    def _one_king_per_stack(self) -> Self:
        if sorted(king.stack for king in self.king) != list(range(1, STACKS + 1)):
            raise ValueError("each of the four stacks needs exactly one king")
        return self


SECTIONS: dict[str, type[Entry]] = {
    "starter": StarterEntry,
    "market": MarketEntry,
    "ghost": GhostEntry,
    "king": KingEntry,
    "hero": HeroEntry,
}
