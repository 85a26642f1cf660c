"""Read card sets from TOML files, and find the sets that they extend."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import resources
from pathlib import Path

from engine.cards import limits
from engine.cards.card_set import CardSet, card_set_from_json, pinned_json
from engine.cards.pool import Pool
from engine.cards.reading.encodings import decode
from engine.cards.reading.fields import cards_file
from engine.cards.reading.problems import CardSetError, printable, quoted, suggestion
from engine.cards.reading.syntax import tables
from engine.cards.reading.values import folded
from engine.cards.schema import PoolFile

STANDARD = "standard"
FESTIVAL = "ghost-festival"
SHIPPED = {STANDARD: "standard.toml", FESTIVAL: "ghost-festival.toml"}
"""These are the sets in the package: the name that chooses or extends each, and its file."""
HUNDRED_GHOSTS = "hundred-ghosts"
SHIPPED_POOLS = {HUNDRED_GHOSTS: "hundred-ghosts.toml"}
_FORMERLY_SHIPPED = frozenset(
    {"f040f012d177f897913797301c360e28"}
)  # This is the standard set before its loop was mended.

_TOO_LARGE = f"the file is larger than {limits.FILE_BYTES // 1024} KB"


def parse_card_set(text: str) -> CardSet:
    """Raise CardSetError, and nothing else, for text that is no playable set."""
    return _only_a_set(_parse(text, partial(_one_of, {})))


def parse_upload(data: bytes, others: Mapping[str, CardSet | Pool]) -> CardSet | Pool:
    """Read a file that lies in no folder.

    It may extend a shipped set or one of `others`, and nothing on disk.
    """
    cards = _parse(_text(data), partial(_one_of, others))
    if len(cards.json.encode()) > limits.FILE_BYTES:
        raise CardSetError(f"with every card written out, {_TOO_LARGE}")
    return cards


def read_card_set(path: Path) -> CardSet:
    return _only_a_set(read_cards(path))


def read_cards(path: Path) -> CardSet | Pool:
    return _read((path,))


def read_base(path: Path) -> CardSet | Pool | None:
    """Return what a sound file extends, if it extends anything."""
    head = {folded(key): value for key, value in tables(_text(_bytes_of(path))).items()}
    return _found(str(head["extend"]).strip(), partial(_beside, (path,))) if "extend" in head else None


def card_sets_in(folder: Path) -> dict[str, CardSet | Pool | CardSetError]:
    """Map the stem of every *.toml file in the folder to the set or pool, or why it is refused."""
    found: dict[str, CardSet | Pool | CardSetError] = {}
    for path in _files_in(folder):
        try:
            if path.stem in found:
                raise CardSetError(f"{path.name} and another file differ only in letter case; keep one")
            found[path.stem] = read_cards(path)
        except CardSetError as error:
            found[path.stem] = error
    return found


def shipped_sets() -> dict[str, CardSet]:
    return {name: _shipped_set(name) for name in SHIPPED}


def shipped_as(cards: CardSet) -> str | None:
    """Return the name that chooses the set, if it is one of this release's, unchanged."""
    return next((name for name in SHIPPED if _shipped_set(name).digest == cards.digest), None)


def was_ever_shipped(cards: CardSet | Pool) -> bool:
    """Tell whether this release or an earlier one shipped the cards, so that a game on them is rated."""
    current = map(_shipped_pool, SHIPPED_POOLS) if isinstance(cards, Pool) else map(_shipped_set, SHIPPED)
    return cards.digest in _FORMERLY_SHIPPED or any(each.digest == cards.digest for each in current)


def shipped_pools() -> dict[str, Pool]:
    return {name: _shipped_pool(name) for name in SHIPPED_POOLS}


def drawn_from(cards: CardSet) -> str | None:
    """Return the name that chooses the pool, if the set is an unchanged draw from one of this release's."""
    return next((name for name, pool in shipped_pools().items() if pool.draw_of(cards)), None)


def festival_set() -> CardSet:
    return _shipped_set(FESTIVAL)


def standard_toml() -> str:
    return shipped_toml(STANDARD)


def standard_set() -> CardSet:
    return _shipped_set(STANDARD)


def shipped_toml(name: str) -> str:
    return (
        resources.files("engine.cards").joinpath((SHIPPED | SHIPPED_POOLS)[name]).read_text(encoding="utf-8")
    )


@cache
def _shipped_set(name: str) -> CardSet:
    return parse_card_set(shipped_toml(name))


@cache
def _shipped_pool(name: str) -> Pool:
    """A test checks its every draw, which would take a second of each start."""
    file = cards_file(tables(shipped_toml(name)), lambda base: _shipped_set(base).file, every_draw=False)
    assert isinstance(file, PoolFile)
    return Pool(file)


def _only_a_set(read: CardSet | Pool) -> CardSet:
    if isinstance(read, Pool):
        raise CardSetError("this is a pool, and only a set can be used here")
    return read


def _text(data: bytes) -> str:
    if len(data) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)
    return decode(data)


def _parse(text: str, find_own: Callable[[str], CardSet | Pool]) -> CardSet | Pool:
    if len(text) > limits.FILE_BYTES:
        raise CardSetError(_TOO_LARGE)
    file = cards_file(tables(text), lambda name: _found(name, find_own).file)
    return Pool(file) if isinstance(file, PoolFile) else card_set_from_json(pinned_json(file))


def _found(name: str, find_own: Callable[[str], CardSet | Pool]) -> CardSet | Pool:
    if folded(name) in SHIPPED_POOLS:
        return _shipped_pool(folded(name))
    return _shipped_set(folded(name)) if folded(name) in SHIPPED else find_own(name)


def _read(chain: tuple[Path, ...]) -> CardSet | Pool:
    """Return the last of these files, each of which extends the next."""
    return _parse(_text(_bytes_of(chain[-1])), partial(_beside, chain))


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CardSetError(f"the file cannot be read: {error.strerror}") from error


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise CardSetError(f"cannot read the folder {folder}: {error.strerror}") from error
    # Editors and macOS leave hidden companions beside a file.
    return [path for path in paths if path.suffix.lower() == ".toml" and not path.name.startswith(".")]


def _one_of(others: Mapping[str, CardSet | Pool], name: str) -> CardSet | Pool:
    for key, cards in others.items():
        if folded(name) in (folded(key), folded(cards.name)):
            return cards
    raise CardSetError(f"extend: there is no set {quoted(name)}; {suggestion(name, [*SHIPPED, *others])}")


def _beside(chain: tuple[Path, ...], name: str) -> CardSet | Pool:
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
        where = f"in {printable(base.name)}, "
        raise CardSetError(
            *(each if each.startswith("in ") else where + each for each in error.problems)
        ) from error
