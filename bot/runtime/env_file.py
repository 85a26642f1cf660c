"""Spellings of a `.env` file that editors and shells really save, and python-dotenv alone does not read."""

import io
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from engine.cards import CardSetError
from engine.cards.reading.encodings import decode

# Also as cmd and PowerShell set a variable, and with the signs that a Chinese input method types.
_ASSIGNMENT = re.compile(r"(?im)^[^\S\n]*(?:export +|set +|\$env:)?(\w+)[^\S\n]*[=＝:：]")
# What `>>` in Windows PowerShell makes of a file in any other encoding.
_UTF16_APPENDED = re.compile(rb"((?!\xff\xfe|\xfe\xff)[^\0]+\n)([^\0]\0.*)", re.DOTALL)
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")


def assignments(path: Path) -> Iterator[tuple[str, str | None, str]]:
    """Each line's name, value and place. The value is None if the line is not NAME=value."""
    for name, (key, value, (source, number), error) in _bindings(path):
        if key is not None or error:
            number += source.removesuffix(source.lstrip()).count("\n")
            yield name, value and value.replace("\0", "\\"), f"{path} line {number}"


def set_values(path: Path, values: Mapping[str, str]) -> None:
    """Write these settings and keep every other line. Only its owner may read the new file."""
    left, text = dict(values), ""
    for name, binding in _bindings(path) if path.exists() else ():
        source = binding.original.string.replace("\0", "\\")
        if name not in values:
            text += source if source.endswith("\n") else f"{source}\n"
        elif name in left:
            text += f"{source.removesuffix(source.lstrip())}{name}={left.pop(name)}\n"
    text += "".join(f"{name}={value}\n" for name, value in left.items())
    with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(0o600)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path.resolve())


def _bindings(path: Path) -> Iterator[tuple[str, Binding]]:
    text = _ASSIGNMENT.sub(r"\1=", _INVISIBLE.sub("", re.sub(r"\r+\n?", "\n", _text(path.read_bytes()))))
    # Backslashes are hidden from the parser, which would find a line break in "C:\new".
    for binding in parse_stream(io.StringIO(text.replace("\\", "\0"))):
        yield (binding.key or re.split(r"\W", binding.original.string.strip())[0]).upper(), binding


def _text(data: bytes) -> str:
    if mixed := _UTF16_APPENDED.fullmatch(data):
        return _text(mixed[1]) + _text(mixed[2])
    try:
        return decode(data)
    except CardSetError:
        if b"\0" in data:
            raise OSError(0, "it is not text in one encoding. Save it as UTF-8") from None
        # A comment in some other code page does no harm. A value that is hit is refused later.
        return data.decode(errors="replace")
