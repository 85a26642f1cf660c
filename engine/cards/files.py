"""Reading card sets from TOML files."""

from functools import cache
from importlib import resources
from pathlib import Path

from engine.cards import limits
from engine.cards.card_set import CardSet, card_set_from_json, pinned_json
from engine.cards.reading.encodings import decode
from engine.cards.reading.fields import card_set_file
from engine.cards.reading.playability import check_playable
from engine.cards.reading.problems import CardSetError
from engine.cards.reading.syntax import tables

_TOO_LARGE = f"the file is larger than {limits.FILE_BYTES // 1024} KB"


def parse_card_set(text: str) -> CardSet:
    """Raises CardSetError, and nothing else, for text that is no playable set."""
    if len(text) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)
    cards = card_set_from_json(pinned_json(card_set_file(tables(text))))
    check_playable(cards)
    return cards


def read_card_set(path: Path) -> CardSet:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CardSetError(f"the file cannot be read: {error.strerror}") from error
    if len(data) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)
    return parse_card_set(decode(data))


def card_sets_in(folder: Path) -> dict[str, CardSet | CardSetError]:
    """Every *.toml file of the folder by its stem: the set, or why it is refused."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise CardSetError(f"cannot read the folder {folder}: {error.strerror}") from error
    found: dict[str, CardSet | CardSetError] = {}
    for path in paths:
        # Editors and macOS leave hidden companions beside a file.
        if path.suffix.lower() != ".toml" or path.name.startswith("."):
            continue
        try:
            if path.stem in found:
                raise CardSetError(f"{path.name} and another file differ only in letter case; keep one")
            found[path.stem] = read_card_set(path)
        except CardSetError as error:
            found[path.stem] = error
    return found


def standard_toml() -> str:
    return resources.files("engine.cards").joinpath("standard.toml").read_text(encoding="utf-8")


@cache
def standard_set() -> CardSet:
    return parse_card_set(standard_toml())
