"""Reading card sets from TOML."""

import tomllib
from functools import cache
from importlib import resources
from pathlib import Path

from engine.cards.card_set import CardSet, card_set_from_json
from engine.cards.schema import CardSetFile


class CardSetError(ValueError):
    """A file that is no playable card set. The message names the card, the field and the cause."""


def parse_card_set(text: str) -> CardSet:
    try:
        return card_set_from_json(CardSetFile.model_validate(tomllib.loads(text)).model_dump_json())
    except ValueError as error:
        raise CardSetError(str(error)) from error


def read_card_set(path: Path) -> CardSet:
    try:
        return parse_card_set(path.read_text(encoding="utf-8"))
    except (OSError, UnicodeError) as error:
        raise CardSetError(f"cannot read {path.name}: {error}") from error


def card_sets_in(folder: Path) -> dict[str, CardSet | CardSetError]:
    """Every *.toml file of the folder by its stem: the set, or why it is refused."""
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
    except OSError as error:
        raise CardSetError(f"cannot read the folder {folder}: {error.strerror}") from error
    found: dict[str, CardSet | CardSetError] = {}
    for path in paths:
        try:
            found[path.stem] = read_card_set(path)
        except CardSetError as error:
            found[path.stem] = error
    return found


def standard_toml() -> str:
    return resources.files("engine.cards").joinpath("standard.toml").read_text(encoding="utf-8")


@cache
def standard_set() -> CardSet:
    return parse_card_set(standard_toml())
