"""Bytes to text, for the encodings that Notepad and its like write."""

import codecs
import re
from contextlib import suppress

from engine.cards.reading.problems import CardSetError

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")


def decoded(data: bytes) -> str:
    for encoding in _candidates(data):
        with suppress(UnicodeError):
            text = data.decode(encoding)
            # Big5 also decodes as GB18030, but into characters that nobody types.
            misread = encoding == "gb18030" and _PRIVATE_USE.search(text)
            if not misread and "\0" not in text:
                return text
    raise CardSetError("the file is not text in UTF-8, UTF-16, GB18030 or Big5; save it as UTF-8")


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data:
        # Most of a set is ASCII, whose zero byte shows the byte order.
        return ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    # A lone accent of a Western code page would swallow the next letter and pass for a hanzi.
    return ["utf-8", "gb18030", "cp950"] if _TWO_HIGH_BYTES.search(data) else ["utf-8"]
