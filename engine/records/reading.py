"""Read a file into a well-formed record."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.cards import CardSetError
from engine.cards.reading.encodings import decode
from engine.cards.reading.problems import printable, quoted
from engine.records.format import (
    FORMAT,
    LONGEST,
    MOST_BYTES,
    MOST_MOVES,
    MOST_VALUES,
    Record,
    RecordError,
)

_CODE_FENCE = re.compile(r"^```(?:json)?(?=\r?$)", re.MULTILINE)  # A record may come as pasted from a chat.
_ITEM_NAMES = {"moves": "move", "seats": "seat"}


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return parse_record(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise RecordError(f"the file cannot be read: {error.strerror}") from error


def parse_record(data: bytes) -> Record:
    """Parse a record, or raise RecordError and nothing else. `verify` then judges the game itself."""
    if len(data) > MOST_BYTES:
        raise RecordError(f"the file is larger than {MOST_BYTES // 2**20} MB")
    document = _document(data)
    if not isinstance(document, dict) or document.get("game") != "fadao":
        raise RecordError('this is no record of a game: one begins with {"game": "fadao"')
    if (written := document.get("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        raise RecordError(f"format: this version reads format {FORMAT}, not {quoted(written)}")
    try:
        return Record.model_validate(document)
    except ValidationError as error:
        raise RecordError(_explained(error.errors(include_url=False, include_context=False)[0])) from error


def _document(data: bytes) -> object:
    try:
        text = decode(data).lstrip("\ufeff")
    except CardSetError as error:
        raise RecordError(str(error)) from error
    text = _CODE_FENCE.sub("", text)
    if not text.strip():
        raise RecordError("the file is empty")
    try:
        document: object = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number)
        return _tidied(document, "the file", iter(range(MOST_VALUES, 0, -1)))
    except UnicodeEncodeError as error:
        raise RecordError(f"{printable(error.object[error.start])} is half of a character") from error
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise RecordError(f"the file is cut short at line {error.lineno}") from error
        found = printable(text[error.pos :].partition("\n")[0])
        raise RecordError(
            f"line {error.lineno}, column {error.colno} is not JSON ({error.msg}): {found}"
        ) from error
    except RecursionError as error:
        raise RecordError("the file nests its brackets too deeply") from error


def _tidied(value: object, field: str, allowance: Iterator[int]) -> object:
    """Check the limits before anything slow looks at the record."""
    if not next(allowance, 0):
        raise RecordError(f"the file holds more than {MOST_VALUES:,} values")
    if isinstance(value, dict):
        return {_text(key): _tidied(part, key, allowance) for key, part in value.items()}
    if isinstance(value, list):
        if len(value) > (most := MOST_MOVES if field == "moves" else LONGEST):
            raise RecordError(f"{printable(field)}: there are {len(value)}, and the most is {most}")
        return [_tidied(part, field.removesuffix("s"), allowance) for part in value]
    return _text(value) if isinstance(value, str) else value


def _text(text: str) -> str:
    if len(text) > LONGEST:
        raise RecordError(f"{quoted(text)} has {len(text):,} characters, and the most is {LONGEST}")
    # Card names are composed when a set is read, and some editors take accents apart.
    return unicodedata.normalize("NFC", text.encode().decode())


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(fields := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise RecordError(f"the field {quoted(key)} is given twice in one object")
    return fields


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise RecordError(f"a number has {len(digits)} digits")
    return int(digits)


def _explained(problem: ErrorDetails) -> str:
    where: list[str] = []
    for part in problem["loc"]:
        if isinstance(part, int) and where:
            where[-1] = f"{_ITEM_NAMES.get(where[-1], where[-1])} {part + 1}"
        else:
            where.append(printable(part))
    if problem["type"] == "missing":
        cause = "missing"
    elif problem["type"] == "extra_forbidden":
        cause = "no such field"
    elif where == ["seed"]:
        cause = f'must be hexadecimal text such as "0x1f", not {quoted(problem["input"])}'
    else:
        cause = f"{problem['msg'].removeprefix('Value error, ')}; found {quoted(problem['input'])}"
    return f"{', '.join(where) or 'the file'}: {cause}"
