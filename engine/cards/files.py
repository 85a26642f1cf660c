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
    return parse_card_set(path.read_text(encoding="utf-8"))


def standard_toml() -> str:
    return resources.files("engine.cards").joinpath("standard.toml").read_text(encoding="utf-8")


@cache
def standard_set() -> CardSet:
    return parse_card_set(standard_toml())
