"""TOML tables to the schema: known keys, tidied values, and pydantic's complaints in plain words."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.cards import limits
from engine.cards.reading import values
from engine.cards.reading.problems import (
    CardSetError,
    card_label,
    printable,
    quoted,
    refuse_if_any,
    suggestion,
)
from engine.cards.reading.references import Cards, give_ids, resolve_accepts
from engine.cards.schema import SECTIONS, CardSetFile

Readers = Mapping[str, Callable[[object], object]]

_LENGTHS = limits.TEXT_LENGTHS
_CARD_READERS: Readers = {
    **dict.fromkeys(("copies", "power", "price", "points", "stack", "ward"), values.number),
    **{key: partial(values.name, longest=_LENGTHS[key]) for key in ("name", "zh", "zh_tw", "pinyin")},
    **{key: partial(values.keyword, longest=_LENGTHS[key]) for key in ("id", "emblem")},
    "kind": values.kind,
    "thunder": values.truth,
    "accepts": values.accepts,
    "effects": values.effects,
    "on_enter": values.effects,
}
# Words that fit another kind of card, or another game.
_MISTAKEN_FOR = {"cost": ("price", "ward"), "price": ("ward",), "power": ("ward",), "ward": ("price",)}


def _card_tables(value: object) -> list[object]:
    if not isinstance(value, list) or not all(isinstance(card, dict) for card in value):
        raise ValueError("each card begins with a heading in double brackets, such as [[market]]")
    return value


_SET_READERS: Readers = {
    "format": values.number,
    "name": partial(values.name, longest=limits.SET_NAME_LENGTH),
    "seat_bonus": values.number_rows,
    "solo_turns": values.numbers,
    **dict.fromkeys(SECTIONS, _card_tables),
}


def card_set_file(tables: Mapping[str, object]) -> CardSetFile:
    if not tables:
        raise CardSetError("the file is empty")
    problems: list[str] = []
    head = _read(tables, CardSetFile, _SET_READERS, "", problems)
    if head.get("name") == "":
        problems.append('name: is empty; give the set a name, such as name = "My set"')
    if head.get("format", 1) != 1:
        raise CardSetError(f"format: this version reads format 1, not {head['format']}")
    if (count := sum(len(head.get(section, ())) for section in SECTIONS)) > limits.DISTINCT_CARDS:
        raise CardSetError(f"the set has {count} distinct cards; at most {limits.DISTINCT_CARDS} are allowed")
    cards: Cards = {
        section: [_card(section, place, card, problems) for place, card in enumerate(head.get(section, ()))]
        for section in SECTIONS
    }
    refuse_if_any(problems)
    refuse_if_any(give_ids(cards))
    refuse_if_any(resolve_accepts(cards))
    try:
        return CardSetFile.model_validate(head | cards)
    except ValidationError as error:
        refuse_if_any(_explained(error, cards))
        raise


def _card(section: str, place: int, written: Mapping[str, object], problems: list[str]) -> dict[str, Any]:
    label, known_problems = card_label(section, place, written), len(problems)
    card = _read(written, SECTIONS[section], _CARD_READERS, f"{label}, ", problems)
    card["name"] = card.get("name") or card.get("zh") or card.get("zh_tw")
    if not card["name"] and len(problems) == known_problems:
        problems.append(f"{label}, name: missing; give name, zh or both")
    return card


def _read(
    written: Mapping[str, object], model: type[BaseModel], readers: Readers, where: str, problems: list[str]
) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for spelling, value in written.items():
        key = values.folded(spelling).replace("-", "_").replace(" ", "_")
        try:
            if key not in model.model_fields:
                raise ValueError(_unknown_field(key, model))
            if key in read:
                raise ValueError("given twice")
            read[key] = readers[key](value)
        except ValueError as error:
            problems.append(f"{where}{printable(key)}: {error}")
    return read


def _unknown_field(key: str, model: type[BaseModel]) -> str:
    if key in CardSetFile.model_fields:
        return "belongs at the top of the file, before the first card"
    meant = next((field for field in _MISTAKEN_FOR.get(key, ()) if field in model.model_fields), key)
    return f"no such field here; {suggestion(meant, model.model_fields)}"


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
