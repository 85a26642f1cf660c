"""TOML tables to a card set: known keys, tidied values, and pydantic's complaints in plain words."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.cards import limits
from engine.cards.abilities import TRIGGERS
from engine.cards.card_set import CardSet, card_set_from_json, pinned_json
from engine.cards.reading import values
from engine.cards.reading.extending import extended
from engine.cards.reading.meanings import check_meanings, format_needed
from engine.cards.reading.playability import check_playable
from engine.cards.reading.problems import (
    CardSetError,
    card_label,
    printable,
    quoted,
    refuse_if_any,
    suggestion,
)
from engine.cards.reading.references import Cards, give_ids, resolve_accepts, resolve_names, slug
from engine.cards.schema import SECTIONS, CardSetFile, TagEntry

Readers = Mapping[str, Callable[[object], object]]

_LENGTHS = limits.TEXT_LENGTHS
_CARD_READERS: Readers = {
    **dict.fromkeys(("copies", "power", "price", "points", "stack", "ward"), values.number),
    **{key: partial(values.name, longest=_LENGTHS[key]) for key in ("name", "zh", "zh_tw", "pinyin")},
    **{key: partial(values.keyword, longest=_LENGTHS[key]) for key in ("id", "emblem")},
    "school": partial(values.keyword, longest=_LENGTHS["id"]),
    "tags": values.tags,
    "symbol": values.symbol,
    "kind": values.kind,
    "thunder": values.truth,
    "accepts": values.accepts,
    **{trigger: partial(values.abilities, trigger=trigger) for trigger in TRIGGERS},
}
# Words that fit another kind of card, or another game.
_MISTAKEN_FOR = {"cost": ("price", "ward"), "price": ("ward",), "power": ("ward",), "ward": ("price",)}


def _card_tables(value: object) -> list[object]:
    if not isinstance(value, list) or not all(isinstance(card, dict) for card in value):
        raise ValueError("each card begins with a heading in double brackets, such as [[market]]")
    return value


class _Written(CardSetFile):
    """With the fields that are gone once a set is whole."""

    extend: str = ""
    remove: tuple[str, ...] = ()


_SET_READERS: Readers = {
    "extend": partial(values.text, longest=limits.EXTEND_LENGTH),
    "remove": lambda value: [str(entry).strip() for entry in values.listed(value)],
    "format": values.number,
    "name": partial(values.name, longest=limits.SET_NAME_LENGTH),
    "seat_bonus": values.number_rows,
    "solo_turns": values.numbers,
    **dict.fromkeys(("tag", *SECTIONS), _card_tables),
}


def card_set(tables: Mapping[str, object], find_base: Callable[[str], CardSetFile]) -> CardSet:
    if not tables:
        raise CardSetError("the file is empty")
    problems: list[str] = []
    head = _read(tables, _Written, _SET_READERS, "", problems)
    if head.get("name") == "":
        problems.append('name: is empty; give the set a name, such as name = "My set"')
    if (stated := head.pop("format", 1)) not in (1, 2):
        raise CardSetError(f"format: this version reads formats 1 and 2, not {stated}")
    if "tag" in head:
        head["tag"] = [_tag(place, tag, problems) for place, tag in enumerate(head["tag"])]
    _check_count(head)
    whole = "extend" not in head
    if whole and "remove" in head:
        problems.append('remove: only a set that extends another can remove cards; add extend = "standard"')
    cards: Cards = {
        section: [
            _card(section, place, card, problems, whole=whole)
            for place, card in enumerate(head.get(section, ()))
        ]
        for section in SECTIONS
    }
    refuse_if_any(problems)
    if whole:
        return _playable(head, cards)
    head, cards = extended(find_base(head["extend"]), head, cards)
    _check_count(cards)
    try:
        return _playable(head, cards)
    except CardSetError as error:
        # A card's place in the whole set is not its place in this file.
        raise CardSetError(re.sub(r"(?<= card) \d+(?= \()", "", str(error))) from error


def _check_count(sections: Mapping[str, Any]) -> None:
    if (count := sum(len(sections.get(section, ())) for section in SECTIONS)) > limits.DISTINCT_CARDS:
        raise CardSetError(f"the set has {count} distinct cards; at most {limits.DISTINCT_CARDS} are allowed")


def _playable(head: dict[str, Any], cards: Cards) -> CardSet:
    cards = {section: [card | {"name": _name(card)} for card in cards[section]] for section in cards}
    head = head | {"tag": [tag | {"name": _name(tag) or tag["id"]} for tag in head.get("tag", ())]}
    refuse_if_any(give_ids(cards))
    resolve_names(cards, head["tag"])
    refuse_if_any(resolve_accepts(cards, head["tag"]))
    try:
        file = CardSetFile.model_validate(head | cards)
    except ValidationError as error:
        refuse_if_any(_explained(error, cards))
        raise
    whole = card_set_from_json(pinned_json(file.model_copy(update={"format": format_needed(file)})))
    check_meanings(whole)
    check_playable(whole)
    return whole


def _card(
    section: str, place: int, written: Mapping[str, object], problems: list[str], *, whole: bool
) -> dict[str, Any]:
    label, known_problems = card_label(section, place, written), len(problems)
    card = _read(written, SECTIONS[section], _CARD_READERS, f"{label}, ", problems)
    if whole and not _name(card) and len(problems) == known_problems:
        problems.append(f"{label}, name: missing; give name, zh or both")
    return card


def _tag(place: int, written: Mapping[str, object], problems: list[str]) -> dict[str, Any]:
    label, known_problems = f"tag {place + 1}", len(problems)
    tag = _read(written, TagEntry, _CARD_READERS, f"{label}, ", problems)
    tag["id"] = tag.get("id") or slug({"name": _name(tag)})
    if not (_name(tag) or written.get("id")) and len(problems) == known_problems:
        problems.append(f"{label}, name: missing; give name, zh or both")
    return tag


def _name(card: Mapping[str, Any]) -> str:
    return str(card.get("name") or card.get("zh") or card.get("zh_tw") or "")


def _read(
    written: Mapping[str, object], model: type[BaseModel], readers: Readers, where: str, problems: list[str]
) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for spelling, value in written.items():
        key = values.folded(spelling).replace("-", "_").replace(" ", "_")
        try:
            if key not in _writable(model):
                raise ValueError(_unknown_field(key, model))
            if key in read:
                raise ValueError("given twice")
            read[key] = readers[key](value)
        except ValueError as error:
            problems.append(f"{where}{printable(key)}: {error}")
    return read


def _writable(model: type[BaseModel]) -> list[str]:
    return [field for field in model.model_fields if field in _CARD_READERS or field in _SET_READERS]


def _unknown_field(key: str, model: type[BaseModel]) -> str:
    if key in _SET_READERS:
        return "belongs at the top of the file, before the first card"
    if homes := [
        section for section, entry in SECTIONS.items() if key in TRIGGERS and key in entry.model_fields
    ]:
        return f"no such field here; it is for {', '.join(homes)} cards"
    meant = next((field for field in _MISTAKEN_FOR.get(key, ()) if field in model.model_fields), key)
    return f"no such field here; {suggestion(meant, _writable(model))}"


def _explained(error: ValidationError, cards: Cards) -> list[str]:
    problems = []
    for detail in error.errors():
        match detail["loc"]:
            case (str(section), int(place), field, *_) if section in cards:
                where = f"{card_label(section, place, cards[section][place])}, {field}"
            case (field, *_):
                where = str(field)
            case _:
                where = "king, stack"
        bounds = detail.get("ctx", {})
        match detail["type"]:
            case "missing":
                cause = "missing"
            case "greater_than_equal":
                cause = f"{quoted(detail['input'])} is too small; the least is {bounds['ge']}"
            case "less_than_equal":
                cause = f"{quoted(detail['input'])} is too large; the most is {bounds['le']}"
            case "too_short" if len(cards.get(where, ())) >= bounds["min_length"]:
                continue  # pydantic counts only the valid cards, and the others are reported already
            case "too_short":
                cause = f"the set needs at least {bounds['min_length']}, and has {len(cards[where])}"
            case _:
                cause = detail["msg"].removeprefix("Value error, ")
        if not detail["loc"]:
            cause += f"; the set's kings stand on {printable([king['stack'] for king in cards['king']])}"
        problems.append(f"{where}: {cause}")
    return problems
