"""Reading card sets from TOML files, and finding the sets that they extend."""

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import resources
from pathlib import Path

from engine.cards import limits
from engine.cards.card_set import CardSet
from engine.cards.reading.encodings import decode
from engine.cards.reading.fields import card_set
from engine.cards.reading.problems import CardSetError, printable, quoted, suggestion
from engine.cards.reading.syntax import tables
from engine.cards.reading.values import folded
from engine.cards.schema import CardSetFile

STANDARD = "standard"
FESTIVAL = "ghost-festival"
SHIPPED = {STANDARD: "standard.toml", FESTIVAL: "ghost-festival.toml"}
"""The sets in the package: the name that chooses or extends each, and its file."""

_TOO_LARGE = f"the file is larger than {limits.FILE_BYTES // 1024} KB"


def parse_card_set(text: str) -> CardSet:
    """Raises CardSetError, and nothing else, for text that is no playable set."""
    return _parse(text, partial(_one_of, {}))


def parse_upload(data: bytes, others: Mapping[str, CardSet]) -> CardSet:
    """A file that lies in no folder. It may extend a shipped set or one of `others`, and nothing on disk."""
    cards = _parse(_text(data), partial(_one_of, others))
    if len(cards.json.encode()) > limits.FILE_BYTES:
        raise CardSetError(f"with every card written out, {_TOO_LARGE}")
    return cards


def read_card_set(path: Path) -> CardSet:
    return _read((path,))


def card_sets_in(folder: Path) -> dict[str, CardSet | CardSetError]:
    """Every *.toml file of the folder by its stem: the set, or why it is refused."""
    found: dict[str, CardSet | CardSetError] = {}
    for path in _files_in(folder):
        try:
            if path.stem in found:
                raise CardSetError(f"{path.name} and another file differ only in letter case; keep one")
            found[path.stem] = read_card_set(path)
        except CardSetError as error:
            found[path.stem] = error
    return found


def shipped_sets() -> dict[str, CardSet]:
    return {name: _shipped_set(name) for name in SHIPPED}


def shipped_as(cards: CardSet) -> str | None:
    """The name that chooses the set, if it is one of this release's, unchanged."""
    return next((name for name in SHIPPED if _shipped_set(name).digest == cards.digest), None)


def festival_set() -> CardSet:
    return _shipped_set(FESTIVAL)


def standard_toml() -> str:
    return shipped_toml(STANDARD)


def standard_set() -> CardSet:
    return _shipped_set(STANDARD)


def shipped_toml(name: str) -> str:
    return resources.files("engine.cards").joinpath(SHIPPED[name]).read_text(encoding="utf-8")


@cache
def _shipped_set(name: str) -> CardSet:
    return parse_card_set(shipped_toml(name))


def _text(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)
    return decode(data)


def _parse(text: str, find_own: Callable[[str], CardSet]) -> CardSet:
    if len(text) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)

    def find(name: str) -> CardSetFile:
        return (_shipped_set(folded(name)) if folded(name) in SHIPPED else find_own(name)).file

    return card_set(tables(text), find)


def _read(chain: tuple[Path, ...]) -> CardSet:
    """The last of these files, each of which extends the next."""
    try:
        with chain[-1].open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CardSetError(f"the file cannot be read: {error.strerror}") from error
    return _parse(_text(data), partial(_beside, chain))


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise CardSetError(f"cannot read the folder {folder}: {error.strerror}") from error
    # Editors and macOS leave hidden companions beside a file.
    return [path for path in paths if path.suffix.lower() == ".toml" and not path.name.startswith(".")]


def _one_of(others: Mapping[str, CardSet], name: str) -> CardSet:
    for key, cards in others.items():
        if folded(name) in (folded(key), folded(cards.name)):
            return cards
    raise CardSetError(f"extend: there is no set {quoted(name)}; {suggestion(name, [*SHIPPED, *others])}")


def _beside(chain: tuple[Path, ...], name: str) -> CardSet:
    # The name is looked for in a listing, and never becomes a path.
    files = _files_in(chain[-1].parent)
    alike = [path for path in files if folded(name) in (folded(path.stem), folded(path.name))]
    match [path for path in alike if name in (path.stem, path.name)] or alike:
        case [base]:
            pass
        case []:
            hint = suggestion(
                name, [*SHIPPED, *(path.name for path in files)], f"or write {quoted(STANDARD)}"
            )
            raise CardSetError(
                f"extend: {quoted(name)} is no shipped set and no file beside this one; {hint}"
            )
        case _:
            raise CardSetError(f"extend: several files here are called {quoted(name)}; keep one")
    route = " extends ".join(printable(path.name) for path in (*chain, base))
    if base in chain:
        raise CardSetError(f"extend: the files go round in a circle: {route}")
    if len(chain) >= limits.EXTENDING_FILES:
        raise CardSetError(
            f"extend: at most {limits.EXTENDING_FILES} files may build on one another: {route}"
        )
    try:
        return _read((*chain, base))
    except CardSetError as error:
        # Each problem names the one file that has it.
        raise CardSetError(
            re.sub(r"(?m)^(?!in )", lambda _: f"in {printable(base.name)}, ", str(error))
        ) from error
