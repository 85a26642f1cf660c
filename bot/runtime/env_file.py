"""Reading a `.env` file as editors and shells really save it."""

import io
import re
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from engine.cards import CardSetError
from engine.cards.reading.encodings import decode

# Also as cmd and PowerShell set a variable, and with the signs that a Chinese input method types.
_ASSIGNMENT = re.compile(
    r"^[^\S\n]*(?:export +|set +|\$env:)?(\w+)[^\S\n]*[=＝:：]", re.IGNORECASE | re.MULTILINE
)
# What `>>` in Windows PowerShell makes of a file in any other encoding.
_UTF16_APPENDED = re.compile(rb"((?!\xff\xfe|\xfe\xff)[^\0]+\n)([^\0]\0.*)", re.DOTALL)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")


class EnvFileError(Exception):
    """The file cannot be read."""


class Line(NamedTuple):
    number: int
    name: str
    """In capitals; empty if the line names nothing."""
    value: str | None
    """None if the line is not NAME=value."""


def read_env_file(path: Path) -> list[Line]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise EnvFileError(f"{path} cannot be read: {error.strerror}.") from None
    text = _ASSIGNMENT.sub(r"\1=", _INVISIBLE.sub("", re.sub(r"\r+\n?", "\n", _text(data, path))))
    lines = []
    # Backslashes are hidden from the parser, which would find a line break in "C:\new".
    for binding in parse_stream(io.StringIO(text.replace("\\", "\0"))):
        source = binding.original.string
        number = binding.original.line + source.removesuffix(source.lstrip()).count("\n")
        if binding.key is not None and binding.value is not None:
            lines.append(Line(number, binding.key.upper(), binding.value.replace("\0", "\\")))
        elif binding.key is not None or binding.error:
            name = re.split(r"\W", source.strip(), maxsplit=1)[0]
            lines.append(Line(number, name.upper(), None))
    return lines


def _text(data: bytes, path: Path) -> str:
    if mixed := _UTF16_APPENDED.fullmatch(data):
        return _text(mixed[1], path) + _text(mixed[2], path)
    try:
        return decode(data)
    except CardSetError:
        if b"\0" in data:
            raise EnvFileError(f"{path} is not text in one encoding. Save it as UTF-8.") from None
        # A comment in some other code page does no harm. A value that is hit is refused later.
        return data.decode("utf-8", errors="replace")
