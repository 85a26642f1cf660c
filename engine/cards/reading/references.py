"""Give ids, and resolve what points at cards and tags by name."""

import re
from collections import Counter, defaultdict
from itertools import count
from typing import Any

from engine.cards import grammar
from engine.cards.abilities import TRIGGERS
from engine.cards.card_set import GROUPS
from engine.cards.model import Kind
from engine.cards.reading.problems import card_label, quoted, suggestion
from engine.cards.reading.values import KIND_WORDS, folded
from engine.cards.schema import NAME_KEYS

Cards = dict[str, list[dict[str, Any]]]
"""This holds each section's cards, with tidied values but not yet validated."""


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


def resolve_names(cards: Cards, tags: list[dict[str, Any]]) -> None:
    """Put the id, in place, wherever a tag is called by its name, or an ability calls a card by its."""
    every, of_tags = [card for _, card in _labelled(cards)], _ids_by_name(tags)
    for card in every:
        if "school" in card:
            card["school"] = of_tags.get(card["school"], card["school"])
        card["tags"] = [of_tags.get(tag, tag) for tag in card.get("tags", ())]
    taken = {*GROUPS, *(word for card in every for word in (card["id"], card.get("school"), *card["tags"]))}
    ids = {name: meant for name, meant in (_ids_by_name(every) | of_tags).items() if name not in taken}
    for card in every:
        for trigger in card.keys() & TRIGGERS:
            card[trigger] = [_with_ids(trigger, written, ids) for written in card[trigger]]


def _ids_by_name(entries: list[dict[str, Any]]) -> dict[str, str]:
    """Map names to ids, leaving out any name that several share."""
    found: dict[str, set[str]] = defaultdict(set)
    for entry in entries:
        for name in spellings(entry):
            found[name.replace(" ", "-")].add(entry["id"])
    return {name: ids.pop() for name, ids in found.items() if len(ids) == 1}


def spellings(entry: dict[str, Any]) -> set[str]:
    return {folded(entry[key]) for key in ("id", *NAME_KEYS) if entry.get(key)}


def _with_ids(trigger: str, written: str, ids: dict[str, str]) -> str:
    ability, _ = grammar.parse(trigger, written)
    counts = tuple(count._replace(among=ids.get(count.among, count.among)) for count in ability.counts)
    return str(ability._replace(counts=counts, subject=ids.get(ability.subject, ability.subject)))


def resolve_accepts(cards: Cards, tags: list[dict[str, Any]]) -> list[str]:
    """Rewrite each `accepts` as kinds and ids, in place, so that its spelling leaves no trace."""
    meanings: dict[str, list[str]] = defaultdict(list)
    spendable = [*cards["starter"], *cards["market"]]
    for card in spendable:
        for name in spellings(card):
            meanings[name].append(card["id"])
    meanings |= {
        tag: [tag] for card in spendable for tag in (card.get("school"), *card.get("tags", ())) if tag
    }
    for tag in tags:
        for name in spellings(tag) if tag["id"] in meanings else ():
            meanings.setdefault(name, [tag["id"]])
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


def resolve_brings(cards: Cards, tags: list[dict[str, Any]]) -> list[str]:
    """Rewrite what each school brings as ids, in place. A name means every card of that name."""
    every, problems = [card for _, card in _labelled(cards)], []
    for tag in tags:
        ids = []
        for name in tag.get("brings", ()):
            if not (meant := [card["id"] for card in every if folded(name) in spellings(card)]):
                hint = suggestion(folded(name), [card["id"] for card in every], "write a card's id or name")
                problems.append(f"tag {quoted(tag['id'])}, brings: there is no card {quoted(name)}; {hint}")
            ids += meant
        if "brings" in tag:
            tag["brings"] = list(dict.fromkeys(ids))
    return problems


def _labelled(cards: Cards) -> list[tuple[str, dict[str, Any]]]:
    return [
        (card_label(section, place, card), card)
        for section, entries in cards.items()
        for place, card in enumerate(entries)
    ]


def slug(card: dict[str, Any]) -> str:
    return re.sub(r"\W+", "-", folded(card["name"])).strip("-") or "card"
