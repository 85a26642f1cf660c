"""This module defines a validated card set, indexed for play."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from weakref import WeakValueDictionary

from engine.cards.abilities import TRIGGERS, Ability, Scope
from engine.cards.model import Card, Effect, Kind, Line, Names, Pending, Pile, Tag
from engine.cards.schema import SECTIONS, CardSetFile, CardsFile, Entry, Named, StarterEntry

_SPENDABLE_AS = {Kind.ITEM: (Kind.ITEM, Kind.BAG), Kind.ARTIFACT: (Kind.ARTIFACT, Kind.BAG)}

_SECTION_OF = {entry: section for section, entry in SECTIONS.items()}
STARTER = "starter"
GROUPS = (*map(str, Kind), STARTER)
"""This is what an ability may call cards by, beside their tags and ids."""


class CardSet:
    """Get one from `standard_set`, `read_card_set` or `card_set_from_json`."""

    def __init__(self, file: CardsFile, pinned: str | None = None) -> None:
        entries = list(file.entries())
        self.file = file
        self.name = file.name
        self.challenge = file.challenge
        self.json = pinned or pinned_json(file)
        self.digest = _digest(self.json)
        self.all = tuple(_card(index, entries) for index in range(len(entries)))
        self._by_id = {card.id: card for card in self.all}

        self.starter_deck = self._copies(file.starter)
        self.public_deck = self._copies([*file.market, *file.ghost])
        self.kings = self._copies(sorted(file.king, key=lambda king: king.stack))
        self.heroes = self._copies(file.hero)
        self.curses = self._copies(file.curse)
        """Each curse is here as often as one player can hold it."""

        # These are flat look-ups for the rules' inner loops.
        self.power = tuple(card.power for card in self.all)
        self.cost = tuple(card.cost for card in self.all)
        self.points = tuple(card.points for card in self.all)
        self.items = frozenset(card.index for card in self.all if card.kind in _SPENDABLE_AS[Kind.ITEM])
        self.thunder = frozenset(card.index for card in self.all if card.thunder)
        self.fired = tuple(tuple(Pending(card.index, effect) for effect in card.effects) for card in self.all)
        self.ghosts = frozenset(self._copies(file.ghost))
        self.prey = self.ghosts | frozenset(self.kings)
        self.spendable = frozenset(card.index for card in self.all if card.power)

        named = {
            tag.id: Tag(_names(tag), tag.symbol, _line(tag.about, tag.about_zh, tag.about_zh_tw))
            for tag in file.tag
        }
        self.tags = {
            tag: named.get(tag, Tag(Names(tag, tag, tag, ""), "")) for card in self.all for tag in card.tags
        }
        self.matching = _Matching(self.all, frozenset(self.starter_deck))
        self.abilities = {trigger: _having(self.all, trigger) for trigger in TRIGGERS}
        """They are kept by trigger, then by the cards that have any."""
        every = [ability for card in self.all for ability in card.abilities]
        printed = all(not each.counts and each.trigger in ("effects", "on_enter") for each in every)
        self.plain = printed and self.challenge is None
        """A plain set has every number as printed and no goal, so the rules need ask about nothing."""
        standing = [count for each in every if each.trigger in ("traits", "aura") for count in each.counts]
        self.table_counts = tuple(dict.fromkeys(count for count in standing if count.scope <= Scope.TABLE))

    def __getitem__(self, index: int) -> Card:
        return self.all[index]

    def __iter__(self) -> Iterator[Card]:
        return iter(self.all)

    def __len__(self) -> int:
        return len(self.all)

    def __reduce__(self) -> tuple[Callable[[str], "CardSet"], tuple[str]]:
        # A worker process then builds each set once, and its payment caches stay warm.
        return card_set_from_json, (self.json,)

    def by_id(self, card_id: str) -> Card:
        return self._by_id[card_id]

    def pile_of(self, ids: Iterable[str]) -> Pile:
        return tuple(self._by_id[card_id].index for card_id in ids)

    def total_power(self, pile: Pile) -> int:
        return sum(map(self.power.__getitem__, pile))

    def _copies(self, entries: Iterable[Entry]) -> Pile:
        return tuple(
            self._by_id[entry.id].index for entry in entries for _ in range(getattr(entry, "copies", 1))
        )


class _Matching(dict[str, frozenset[int]]):
    """This finds the cards that a kind, a tag or an id stands for. The empty word stands for all."""

    def __init__(self, cards: tuple[Card, ...], starters: frozenset[int]) -> None:
        super().__init__({STARTER: starters})
        self._cards = cards

    def __missing__(self, word: str) -> frozenset[int]:
        called = [card.index for card in self._cards if word in ("", card.kind, *card.tags)]
        return self.setdefault(
            word, frozenset(called or [card.index for card in self._cards if card.id == word])
        )


def _having(cards: tuple[Card, ...], trigger: str) -> dict[int, tuple[Ability, ...]]:
    held = {card.index: tuple(each for each in card.abilities if each.trigger == trigger) for card in cards}
    return {card: abilities for card, abilities in held.items() if abilities}


# Sets compare by identity, which keeps the rules' caches quick. So one that is in use is never built twice.
_IN_USE: WeakValueDictionary[str, CardSet] = WeakValueDictionary()


@lru_cache(maxsize=64)
def card_set_from_json(text: str) -> CardSet:
    """Rebuild a set from its `json`, the form that games and records pin."""
    if (cards := _IN_USE.get(text)) is None:
        cards = _IN_USE[text] = CardSet(CardSetFile.model_validate_json(text), text)
    return cards


def pinned_json(file: CardsFile) -> str:
    """Defaults are left out, so that a field added with a default changes no set's digest."""
    return file.model_dump_json(exclude_defaults=True)


def _digest(pinned: str) -> str:
    # The digest is of the pinned data, not of the schema's idea of it, and ignores spacing and key order.
    canonical = json.dumps(json.loads(pinned), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:32]


@lru_cache(maxsize=256)
def _shared(accepts: frozenset[int]) -> frozenset[int]:
    """Cards that accept the same hold one object, so that a hand is counted once for them all."""
    return accepts


def _names(entry: Named) -> Names:
    simplified = entry.zh or entry.zh_tw or entry.name
    return Names(entry.name, simplified, entry.zh_tw or simplified, getattr(entry, "pinyin", ""))


def _line(english: str, simplified: str, traditional: str) -> Line:
    chinese = simplified or traditional
    return Line(english or chinese, chinese or english, traditional or chinese or english)


def _certain(abilities: tuple[Ability, ...]) -> tuple[Effect, ...]:
    return tuple(Effect(ability.word, ability.amount) for ability in abilities if not ability.counts)


def _card(index: int, entries: list[Entry]) -> Card:
    entry = entries[index]
    accepted = set(getattr(entry, "accepts", ()))
    kinds = tuple(kind for kind in _SPENDABLE_AS if kind in accepted)
    spendable = [(place, other) for place, other in enumerate(entries) if isinstance(other, StarterEntry)]
    by_kind = [place for place, other in spendable if any(other.kind in _SPENDABLE_AS[k] for k in kinds)]
    by_name = [
        place
        for place, other in spendable
        if accepted & {other.id, other.name, other.zh, other.school, *other.tags} - {""}
    ]
    return Card(
        index=index,
        id=entry.id,
        names=_names(entry),
        kind=Kind(entry.kind if isinstance(entry, StarterEntry) else _SECTION_OF[type(entry)]),
        emblem=entry.emblem,
        power=getattr(entry, "power", 0),
        cost=getattr(entry, "price", 0) or getattr(entry, "ward", 0),
        points=getattr(entry, "points", 0),
        stack=getattr(entry, "stack", 1) - 1,
        thunder=getattr(entry, "thunder", False),
        accepts=_shared(frozenset(by_kind + by_name)),
        accepted_kinds=kinds,
        accepted_by_name=tuple(by_name),
        effects=_certain(entry.effects),
        on_enter=_certain(getattr(entry, "on_enter", ())),
        abilities=entry.abilities,
        accepted_tags=tuple(
            tag
            for tag in getattr(entry, "accepts", ())
            if any(tag in (o.school, *o.tags) for _, o in spendable)
        ),
        flavour=_line(entry.flavour, entry.flavour_zh, entry.flavour_zh_tw),
        school=entry.school,
        tags=tuple(dict.fromkeys(filter(None, (entry.school, *entry.tags)))),
    )
