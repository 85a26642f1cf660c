"""Complete a set that lists only its changes to another."""

from collections.abc import Iterator
from typing import Any

from engine.cards.reading.problems import card_label, quoted, refuse_if_any, suggestion
from engine.cards.reading.references import Cards, spellings
from engine.cards.reading.values import folded
from engine.cards.schema import NAME_KEYS, SECTIONS, CardsFile

Fields = dict[str, Any]


def extended(base: CardsFile, head: Fields, changes: Cards) -> tuple[Fields, Cards]:
    """Return the top of the file and the cards, as if all were written out.

    The set's name is not inherited.
    """
    inherited = base.model_dump(mode="json", exclude_defaults=True, exclude={"name"})
    cards: Cards = {section: inherited.pop(section, []) for section in SECTIONS}
    refuse_if_any([*_remove(cards, head.get("remove", ())), *_change(cards, changes)])
    head = head | {"tag": _tags(inherited.get("tag", []), head.get("tag", []), cards)}
    return inherited | {key: value for key, value in head.items() if key not in ("extend", "remove")}, cards


def _tags(inherited: list[Fields], given: list[Fields], cards: Cards) -> list[Fields]:
    """A tag changes the fields of the one with its id. One that no card bears any more is dropped."""
    borne = {
        tag
        for entries in cards.values()
        for card in entries
        for tag in (card.get("school"), *card.get("tags", ()))
    }
    kept = {tag["id"]: tag for tag in inherited if tag["id"] in borne}
    changed = [kept.pop(tag["id"], {}) | tag for tag in given]
    return [*kept.values(), *changed]


def _remove(cards: Cards, names: list[str]) -> Iterator[str]:
    known = {spelling for entries in cards.values() for card in entries for spelling in spellings(card)}
    unwanted = set(map(folded, names))
    for name in names:
        if folded(name) not in known:
            hint = suggestion(folded(name), sorted(known), "write a card's id or name")
            yield f"remove: the extended set has no card {quoted(name)}; {hint}"
    for entries in cards.values():
        entries[:] = [card for card in entries if not unwanted & spellings(card)]


def _change(cards: Cards, changes: Cards) -> Iterator[str]:
    homes = {card["id"]: section for section, entries in cards.items() for card in entries}
    changed: dict[str, str] = {}
    for section, entries in changes.items():
        # These are copies, so that a card which one entry renames is still what another means by its old
        # name.
        inherited = [dict(card) for card in cards[section]]
        for place, entry in enumerate(entries):
            label = card_label(section, place, entry)
            if (home := homes.get(entry.get("id"), section)) != section:
                yield f"{label}, id: that card is under [[{home}]]; change it there, or remove it first"
                continue
            match [card for card in inherited if _means(entry, card)]:
                case [] if lacking := _lacking(section, entry):
                    known = sorted({spelling for card in inherited for spelling in spellings(card)})
                    hint = suggestion(min(spellings(entry), default=""), known, "add that")
                    yield f"{label}: changes no card, and as a new one it needs {lacking}; {hint}"
                case []:
                    cards[section].append(entry)
                case [card] if changed.setdefault(card["id"], label) != label:
                    yield f"{label}: {changed[card['id']]} already changes that card; keep one"
                case [card]:
                    cards[section][inherited.index(card)] |= _without_pointer(entry, card)
                case several:
                    ids = ", ".join(card["id"] for card in several)
                    yield f"{label}: could mean {ids}; give one as its id, or a new id for a new card"


def _means(entry: Fields, card: Fields) -> bool:
    return entry["id"] == card["id"] if entry.get("id") else bool(spellings(entry) & spellings(card))


def _without_pointer(entry: Fields, card: Fields) -> Fields:
    """A name that only says which card is meant, in any case or language, does not rename it."""
    pointing = set() if entry.get("id") else spellings(card)
    kept = {
        key: value for key, value in entry.items() if key not in NAME_KEYS or folded(value) not in pointing
    }
    return kept | {"id": card["id"], "name": kept.get("name") or card["name"]}


def _lacking(section: str, entry: Fields) -> str:
    given = {"id", *entry} - {"name"} | ({"name"} if any(map(entry.get, NAME_KEYS)) else set())
    fields = SECTIONS[section].model_fields
    return " and ".join(key for key, field in fields.items() if field.is_required() and key not in given)
