"""Ids, and the `accepts` entries that point at cards."""

import re
from collections import Counter, defaultdict
from itertools import count
from typing import Any

from engine.cards.model import Kind
from engine.cards.reading.problems import card_label, quoted, suggestion
from engine.cards.reading.values import KIND_WORDS, folded

Cards = dict[str, list[dict[str, Any]]]
"""Each section's cards, with tidied values but not yet validated."""

_SPENDABLE_SECTIONS = ("starter", "market")


def give_ids(cards: Cards) -> list[str]:
    """Derive the missing ids from names, in place. Returns the problems with the written ones."""
    problems = []
    owners: dict[str, str] = dict.fromkeys(KIND_WORDS, "a kind of card")
    for label, card in _labelled(cards):
        if card.get("id") and owners.setdefault(card["id"], label) != label:
            problems.append(f"{label}, id: {quoted(card['id'])} already stands for {owners[card['id']]}")
    namesakes = Counter(slug(card) for _, card in _labelled(cards))
    for label, card in _labelled(cards):
        if not card.get("id"):
            stem = slug(card)
            if namesakes[stem] > 1:
                stem += f"-{card.get('power') or card.get('ward') or card.get('price')}"
            numbered = (stem if copy == 1 else f"{stem}-{copy}" for copy in count(1))
            card["id"] = next(candidate for candidate in numbered if candidate not in owners)
            owners[card["id"]] = label
    return problems


def resolve_accepts(cards: Cards) -> list[str]:
    """Rewrite each `accepts` as kinds and ids, in place, so that its spelling leaves no trace."""
    meanings: dict[str, list[str]] = defaultdict(list)
    for section in _SPENDABLE_SECTIONS:
        for card in cards[section]:
            for key in ("id", "name", "zh", "zh_tw"):
                if card.get(key):
                    meanings[folded(card[key])].append(card["id"])
    spendable = [card for section in _SPENDABLE_SECTIONS for card in cards[section]]
    meanings |= {
        tag: [tag] for card in spendable for tag in (card.get("school"), *card.get("tags", ())) if tag
    }
    meanings.setdefault("any", [Kind.ITEM.value, Kind.ARTIFACT.value])
    meanings |= {word: [kind.value] for word, kind in KIND_WORDS.items()}

    problems = []
    for label, card in _labelled(cards):
        resolved: list[str] = []
        for entry in card.get("accepts", ()):
            if folded(entry) in meanings:
                resolved += meanings[folded(entry)]
            else:
                hint = suggestion(folded(entry), meanings, 'write "item", "artifact" or a card\'s name')
                problems.append(f"{label}, accepts: {quoted(entry)} is no kind and no spendable card; {hint}")
        if resolved:
            card["accepts"] = list(dict.fromkeys(resolved))
    return problems


def _labelled(cards: Cards) -> list[tuple[str, dict[str, Any]]]:
    return [
        (card_label(section, place, card), card)
        for section, entries in cards.items()
        for place, card in enumerate(entries)
    ]


def slug(card: dict[str, Any]) -> str:
    return re.sub(r"\W+", "-", folded(card["name"])).strip("-") or "card"
