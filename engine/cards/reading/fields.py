"""Turn TOML tables into a card set: check keys, tidy values, and put pydantic's complaints in plain words."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pydantic import BaseModel, ValidationError

from engine.cards import limits
from engine.cards.abilities import TRIGGERS
from engine.cards.card_set import CardSet
from engine.cards.reading import values
from engine.cards.reading.extending import extended
from engine.cards.reading.meanings import format_needed, meaningless
from engine.cards.reading.playability import unplayable
from engine.cards.reading.pools import undrawable
from engine.cards.reading.problems import (
    CardSetError,
    card_label,
    printable,
    quoted,
    refuse_if_any,
    suggestion,
)
from engine.cards.reading.references import (
    Cards,
    give_ids,
    resolve_accepts,
    resolve_brings,
    resolve_names,
    slug,
)
from engine.cards.schema import NAME_KEYS, SECTIONS, CardSetFile, CardsFile, PoolFile, SchoolEntry

Readers = Mapping[str, Callable[[object], object]]

_LENGTHS = limits.TEXT_LENGTHS
_NUMBERS = ("copies", "power", "price", "points", "stack", "ward")
_LINES = [field + language for field in ("flavour", "about") for language in ("", "_zh", "_zh_tw")]
_CARD_READERS: Readers = {
    **dict.fromkeys(_NUMBERS, values.number),
    **dict.fromkeys(_LINES, partial(values.name, longest=limits.FLAVOUR_LENGTH)),
    "brings": values.names,
    **{key: partial(values.name, longest=_LENGTHS[key]) for key in (*NAME_KEYS, "pinyin")},
    **{key: partial(values.keyword, longest=_LENGTHS[key]) for key in ("id", "emblem")},
    "school": partial(values.keyword, longest=_LENGTHS["id"]),
    "tags": values.tags,
    "symbol": values.symbol,
    "kind": values.kind,
    "thunder": values.truth,
    "accepts": values.accepts,
    **{trigger: partial(values.abilities, trigger=trigger) for trigger in TRIGGERS},
}
_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "only a pool's schools bring cards; add schools_per_game at the top of the file",
    "too_long": "a set has one curse card at most",
}
# These words fit another kind of card, or another game.
_MISTAKEN_FOR = {"cost": ("price", "ward"), "price": ("ward",), "power": ("ward",), "ward": ("price",)}


def _card_tables(value: object) -> list[object]:
    if not isinstance(value, list) or not all(isinstance(card, dict) for card in value):
        raise ValueError("each card begins with a heading in double brackets, such as [[market]]")
    return value


class _Written(PoolFile):
    """This also has the fields that are gone once a set is whole."""

    extend: str = ""
    remove: tuple[str, ...] = ()


_SET_READERS: Readers = {
    "extend": partial(values.text, longest=limits.EXTEND_LENGTH),
    "remove": values.names,
    "format": values.number,
    "schools_per_game": values.number,
    "name": partial(values.name, longest=limits.SET_NAME_LENGTH),
    "seat_bonus": values.number_rows,
    "solo_turns": values.numbers,
    **dict.fromkeys(("tag", *SECTIONS), _card_tables),
}


def cards_file(
    tables: Mapping[str, object], find_base: Callable[[str], CardsFile], *, every_draw: bool = True
) -> CardsFile:
    """Return the set or the pool. Reading goes on past a problem, so that the error lists all that it can."""
    if not tables:
        raise CardSetError("the file is empty")
    problems: list[str] = []
    head = _read(tables, _Written, _SET_READERS, "", problems)
    if head.get("name") == "":
        problems.append('name: is empty; give the set a name, such as name = "My set"')
    if (stated := head.pop("format", 1)) not in (1, 2, 3):
        raise CardSetError(f"format: this version reads formats 1 to 3, not {stated}")
    is_whole_known = not problems
    if "tag" in head:
        head["tag"] = [_tag(place, tag, problems) for place, tag in enumerate(head["tag"])]
    _check_count(head)
    whole = "extend" not in head
    if whole and "remove" in head:
        problems.append('remove: only a set that extends another can remove cards; add extend = "standard"')
        is_whole_known = False
    cards: Cards = {
        section: [
            _card(section, place, card, problems, whole=whole)
            for place, card in enumerate(head.get(section, ()))
        ]
        for section in SECTIONS
    }
    if not is_whole_known:  # A misspelt heading would make every card that points into it look wrong.
        refuse_if_any(problems)
    if whole:
        return _playable(head, cards, problems, every_draw)
    try:
        head, cards = extended(find_base(head["extend"]), head, cards)
        _check_count(cards)
    except CardSetError as error:
        raise CardSetError(*problems, *error.problems) from error
    try:
        return _playable(head, cards, problems, every_draw)
    except CardSetError as error:
        # A card's place in the whole set is not its place in this file.
        later = [re.sub(r"(?<= card) \d+(?= \()", "", each) for each in error.problems[len(problems) :]]
        raise CardSetError(*problems, *later) from error


def _check_count(sections: Mapping[str, Any]) -> None:
    if (count := sum(len(sections.get(section, ())) for section in SECTIONS)) > limits.DISTINCT_CARDS:
        raise CardSetError(f"the set has {count} distinct cards; at most {limits.DISTINCT_CARDS} are allowed")


def _playable(head: dict[str, Any], cards: Cards, earlier: list[str], every_draw: bool) -> CardsFile:
    cards = {section: [card | {"name": _name(card)} for card in cards[section]] for section in cards}
    head = head | {"tag": [tag | {"name": _name(tag) or tag["id"]} for tag in head.get("tag", ())]}
    problems = [*earlier, *give_ids(cards)]
    resolve_names(cards, head["tag"])
    problems += [*resolve_accepts(cards, head["tag"]), *resolve_brings(cards, head["tag"])]
    model = PoolFile if "schools_per_game" in head else CardSetFile
    file = _validated(model, head, cards, problems)
    file = file.model_copy(update={"format": format_needed(file)})
    whole, are_numbers_sound = CardSet(file), not problems
    problems += meaningless(whole)
    if not isinstance(file, PoolFile):
        problems += unplayable(whole) if are_numbers_sound else []
    elif every_draw and not problems:
        problems += undrawable(file)
    refuse_if_any(problems)
    return file


def _validated(model: type[CardsFile], head: dict[str, Any], cards: Cards, problems: list[str]) -> CardsFile:
    """A number that is refused or missing gets a stand-in, so that the rest can still be checked."""
    for _ in range(2):
        try:
            return model.model_validate(head | cards)
        except ValidationError as error:
            problems += [each for each in _explained(error, cards) if each not in problems]
            for detail in error.errors():
                match detail["loc"]:
                    case (str(section), int(place), "stack") if section == "king":
                        raise CardSetError(*problems) from error
                    case (str(section), int(place), str(field)) if section in cards and field in _NUMBERS:
                        cards[section][place][field] = 1
    raise CardSetError(*problems)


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
    tag = _read(written, SchoolEntry, _CARD_READERS, f"{label}, ", problems)
    tag["id"] = tag.get("id") or slug({"name": _name(tag)})
    if not (_name(tag) or written.get("id")) and len(problems) == known_problems:
        problems.append(f"{label}, name: missing; give name, zh or both")
    return tag


def _name(card: Mapping[str, Any]) -> str:
    return next((str(card[key]) for key in NAME_KEYS if card.get(key)), "")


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
            if key in _NUMBERS and key != "stack" and key in model.model_fields:
                read.setdefault(key, 1)  # It is not missing as well.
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
            case "greater_than_equal":
                cause = f"{quoted(detail['input'])} is too small; the least is {bounds['ge']}"
            case "less_than_equal":
                cause = f"{quoted(detail['input'])} is too large; the most is {bounds['le']}"
            case "too_short" if len(cards.get(where, ())) >= bounds["min_length"]:
                continue  # pydantic counts only the valid cards, and the others are reported already.
            case "too_short":
                cause = f"the set needs at least {bounds['min_length']}, and has {len(cards[where])}"
            case _:
                cause = _CAUSES.get(detail["type"]) or detail["msg"].removeprefix("Value error, ")
        if not detail["loc"]:
            cause += f"; the set's kings stand on {printable([king['stack'] for king in cards['king']])}"
        problems.append(f"{where}: {cause}")
    return problems
