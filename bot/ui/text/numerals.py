"""Read Chinese numerals below a hundred, and those that are spoken digit by digit."""

import re

_DIGITS = str.maketrans("零〇一二两兩三四五六七八九", "0012223456789")
_NUMERAL = re.compile(
    r"(?<![零〇一二两兩三四五六七八九十])"
    r"(?:(?P<tens>[二三四五]?)十(?P<units>[一二三四五六七八九]?)|二[零〇][零〇一二三四五六七八九]{2}|[零〇]?[零〇一二两兩三四五六七八九])"
    r"(?![零〇一二两兩三四五六七八九十])"
)


def in_digits(text: str) -> str:
    """Turn Chinese numerals into digits. A phrase such as 七八, "seven or eight", stays as it is."""
    return _NUMERAL.sub(_digits_of, text)


def _digits_of(numeral: re.Match[str]) -> str:
    written = numeral[0] if numeral["tens"] is None else (numeral["tens"] or "1") + (numeral["units"] or "0")
    return written.translate(_DIGITS)
