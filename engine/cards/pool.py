"""A pool holds more schools, kings and heroes than one game uses. A draw from it is an ordinary card set."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from engine.cards.abilities import TRIGGERS
from engine.cards.card_set import CardSet, card_set_from_json, pinned_json
from engine.cards.model import Card, Tag
from engine.cards.schema import SECTIONS, STACKS, CardSetFile, Entry, PoolFile

HEROES_PER_GAME = 6  # Rule 1. The deal puts three of them in play.

AnyEntry = TypeVar("AnyEntry", bound=Entry)


class Draw(NamedTuple):
    """This holds the ids of what was drawn, each part in the pool's order."""

    schools: tuple[str, ...]
    kings: tuple[str, ...]
    heroes: tuple[str, ...]


class _Catalogue(CardSet):
    def __reduce__(self) -> tuple[Callable[[str], CardSet], tuple[str]]:
        return _catalogue_from_json, (self.json,)


class Pool:
    """Get one from `shipped_pools` or `read_cards`."""

    def __init__(self, file: PoolFile) -> None:
        self.file = file
        self.name = file.name
        self.catalogue: CardSet = _Catalogue(file)
        """This holds every card of the pool, to look up and to show. It cannot be played."""
        self.json = self.catalogue.json
        self.digest = self.catalogue.digest

    def __reduce__(self) -> tuple[Callable[[str], "Pool"], tuple[str]]:
        return _pool_from_json, (self.json,)

    @cached_property
    def schools(self) -> dict[str, Tag]:
        """Return the schools by id. Each has its names, its symbol and a line about it."""
        return {card.school: self.catalogue.tags[card.school] for card in self.file.market if card.school}

    @property
    def kings(self) -> list[Card]:
        """Return the kings in the order of their stacks. They are cards of the `catalogue`."""
        return [self.catalogue[king] for king in self.catalogue.kings]

    def draw(self, seed: int, schools: Iterable[str] = ()) -> CardSet:
        """Return the set for this seed. Chance adds to the `schools` that are given until there are enough.

        Anyone can work the seed out from the draw, so it must not be the one that shuffles the game.
        Raises ValueError for an unknown school, or for too many.
        """
        chosen, wanted = set(schools), self.file.schools_per_game
        if unknown := chosen - self.schools.keys():
            raise ValueError(f"{self.name} has no school {min(unknown)!r}")
        if len(chosen) > wanted:
            raise ValueError(f"a game of {self.name} has {wanted} schools, not {len(chosen)}")
        others = [school for school in self.schools if school not in chosen]
        chosen.update(_lots(seed, "school", others, wanted - len(chosen)))
        left = self._cards_of(chosen)
        kings = [
            _lots(seed, "king", [k.id for k in self.file.king if k.stack == stack and k.id in left], 1)[0]
            for stack in range(1, STACKS + 1)
        ]
        heroes = _lots(seed, "hero", [hero.id for hero in self.file.hero if hero.id in left], HEROES_PER_GAME)
        return self.set_of(Draw(tuple(filter(chosen.__contains__, self.schools)), tuple(kings), heroes))

    def set_of(self, draw: Draw) -> CardSet:
        file = self.narrowed_to(draw.schools, {*draw.kings, *draw.heroes})
        fields = file.model_dump(
            mode="json", exclude={"schools_per_game": True, "tag": {"__all__": {"brings"}}}
        )
        return card_set_from_json(pinned_json(CardSetFile.model_validate(fields)))

    def draw_of(self, cards: CardSet) -> Draw | None:
        """Return what was drawn if the set is, card for card, a draw from this pool."""
        sold = {card.school for card in cards.file.market}
        schools = tuple(filter(sold.__contains__, self.schools))
        if cards.name != self.name or len(schools) != self.file.schools_per_game:
            return None
        kings, heroes = (tuple(cards[card].id for card in pile) for pile in (cards.kings, cards.heroes))
        left = self._cards_of(schools)
        on_offer = [hero.id for hero in self.file.hero if hero.id in left]
        if len(heroes) != min(HEROES_PER_GAME, len(on_offer)) or not set(heroes) <= set(on_offer):
            return None
        stacks = [king.stack for king in self.file.king if king.id in left and king.id in kings]
        draw = Draw(schools, kings, heroes)
        is_whole = sorted(stacks) == list(range(1, STACKS + 1))
        return draw if is_whole and self.set_of(draw).digest == cards.digest else None

    def narrowed_to(self, schools: Collection[str], figures: Collection[str] | None = None) -> PoolFile:
        """Leave out the other schools with all that they bring, and the kings and heroes not in `figures`."""
        kept, absent = self._cards_of(schools), self.schools.keys() - set(schools)
        if figures is not None:
            kept -= {entry.id for entry in (*self.file.king, *self.file.hero) if entry.id not in figures}
        sections = {
            section: tuple(_without(absent, each) for each in getattr(self.file, section) if each.id in kept)
            for section in SECTIONS
        }
        borne = {tag for cards in sections.values() for each in cards for tag in (each.school, *each.tags)}
        tags = tuple(tag for tag in self.file.tag if tag.id in borne)
        return self.file.model_copy(update=sections | {"tag": tags})

    def _cards_of(self, schools: Collection[str]) -> set[str]:
        """A card comes with its own school or one that brings it. If it has neither, it is in every draw."""
        kept = set()
        for entry in self.file.entries():
            homes = {tag.id for tag in self.file.tag if entry.id in tag.brings} | {entry.school}
            if homes.isdisjoint(self.schools) or not homes.isdisjoint(schools):
                kept.add(entry.id)
        return kept


def _without(absent: Collection[str], entry: AnyEntry) -> AnyEntry:
    """An ability that names an absent school is left out, so that no card speaks of what is not there."""
    abilities = {
        trigger: tuple(
            each
            for each in getattr(entry, trigger)
            if not any(word in absent for word in (each.subject, *(count.among for count in each.counts)))
        )
        for trigger in TRIGGERS
        if getattr(entry, trigger, ())
    }
    return entry.model_copy(update=abilities)


def _lots(seed: int, purpose: str, ids: list[str], count: int) -> tuple[str, ...]:
    """A hash decides, so that a seed gives the same draw on every Python version."""
    drawn = sorted(ids, key=lambda each: hashlib.sha256(f"{seed}:{purpose}:{each}".encode()).digest())[:count]
    return tuple(filter(drawn.__contains__, ids))


def catalogue_of(cards: CardSet | Pool) -> CardSet:
    """Return every card of a set or a pool, to look up and to show."""
    return cards.catalogue if isinstance(cards, Pool) else cards


def cards_from_json(text: str) -> CardSet | Pool:
    """Rebuild a set or a pool from its `json`. Raises ValueError if it is neither."""
    fields = json.loads(text)
    is_pool = isinstance(fields, dict) and "schools_per_game" in fields
    return _pool_from_json(text) if is_pool else card_set_from_json(text)


def _catalogue_from_json(text: str) -> CardSet:
    return _pool_from_json(text).catalogue


@lru_cache(maxsize=4)
def _pool_from_json(text: str) -> Pool:
    return Pool(PoolFile.model_validate_json(text))
