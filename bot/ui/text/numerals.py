"""Chinese numerals below a hundred, and those that are read digit by digit."""

import re

_DIGITS = str.maketrans("零〇一二两兩三四五六七八九", "0012223456789")
_NUMERAL = re.compile(
    r"(?<![零〇一二两兩三四五六七八九十])"
    r"(?:(?P<tens>[二三四五]?)十(?P<units>[一二三四五六七八九]?)|二[零〇][零〇一二三四五六七八九]{2}|[零〇]?[零〇一二两兩三四五六七八九])"
    r"(?![零〇一二两兩三四五六七八九十])"
)


def in_digits(text: str) -> str:
    """What is no number stays as it is, such as 七八, which means "seven or eight"."""
    return _NUMERAL.sub(_digits_of, text)


def _digits_of(numeral: re.Match[str]) -> str:
    written = numeral[0] if numeral["tens"] is None else (numeral["tens"] or "1") + (numeral["units"] or "0")
    return written.translate(_DIGITS)
