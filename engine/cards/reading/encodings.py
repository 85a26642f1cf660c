"""Bytes to text, for the encodings that Notepad and its like write."""

import re

from engine.cards.reading.problems import CardSetError


def decode(data: bytes) -> str:
    """Without a byte-order mark. Raises CardSetError."""
    from charset_normalizer import from_bytes  # 3 MB, which the workers never need.

    # No threshold: a file that is mostly punctuation is still text.
    match = from_bytes(data, cp_isolation=_encodings(data), threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise CardSetError("the file is not text in UTF-8, UTF-16, GB18030 or Big5; save it as UTF-8")
    return str(match)


def _encodings(data: bytes) -> list[str]:
    """A few names are too little to guess from: left free, the library takes 宝葫芦 in GB18030 for Big5."""
    if b"\0" in data:
        return ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
    # A lone Western accent would swallow the next letter and pass for a hanzi.
    if data.decode(errors="ignore").encode() == data or not re.search(rb"[\x80-\xff]{2}", data):
        return ["utf_8"]
    untypable = re.search("[\ue000-\uf8ff\ufffd]", data.decode("gb18030", "replace"))
    return ["cp950" if untypable else "gb18030"]
