"""This turns bytes into text, for the encodings that Notepad and its like write."""

import re

from charset_normalizer import CharsetMatch, from_bytes

from engine.cards.reading.problems import CardSetError

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be"]
_CHINESE = ["gb18030", "cp950"]
_MOST_CHAOS = 0.2
"""This is the library's usual limit. Unicode is spared it, since a file may be mostly punctuation."""


def decode(data: bytes) -> str:
    """Return the text without a byte-order mark. Raises CardSetError unless its encoding is certain."""
    matches = from_bytes(data, cp_isolation=_UNICODE + _CHINESE, threshold=1.0)
    # Almost any bytes pass for UTF-16, but a real file holds the zero bytes of its ASCII letters.
    readings = [str(each) for each in matches if each.encoding.startswith("utf_16" if 0 in data else "utf_8")]
    chinese = [str(each) for each in matches if each.encoding in _CHINESE and _is_plausible(each)]
    if len(chinese) == 1:  # A few names often fit both encodings.
        readings += chinese
    if not readings or "\0" in readings[0]:
        raise CardSetError("the file is not text, or its encoding cannot be told; save it as UTF-8")
    return readings[0]


def _is_plausible(match: CharsetMatch) -> bool:
    """A lone Western accent passes for one hanzi, and Big5 read as GB18030 has private-use characters."""
    has_word = re.search(r"[^\0-\x7f]{2}", str(match))
    has_untypable = re.search("[\ue000-\uf8ff]", str(match))
    return match.chaos < _MOST_CHAOS and bool(has_word) and not has_untypable
