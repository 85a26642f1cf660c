"""Keep text within Discord's limits, and keep other people's text from being read as markup."""

import re
from collections.abc import Sequence

from rich.cells import cell_len

LINE_CELLS = 36
"""This many character cells fit on a line of an embed on a phone."""

SUBTEXT = "-# "
_RULE = re.compile(r"-# (?!\*\*)")
_SECTIONS_LETTERS = 3500
"""A message's embeds hold 6,000 characters. The rest is kept for a notice, and for the table in full text."""

_MARKUP = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^[-+]")
_OPEN_TAG = re.compile(r"(?<!\\)<([:@#/t][^<>\n]{0,80})?\Z")
"""This matches an emoji, a mention or a timestamp whose end was cut off."""
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Escape text so that it shows as typed, with no formatting, link, mention or line break."""
    escaped = _MARKUP.sub(lambda mark: "\\" + mark.group(), _INVISIBLE.sub("", text))
    return escaped.replace("@", "@\u200b")


def clip(text: str, limit: int) -> str:
    """Cut to the limit, at a line's end where one is near, and never inside an emoji or a mention."""
    # Discord counts an emoji as two in some places.
    excess = len(text.encode("utf-16-le", "surrogatepass")) // 2 - limit
    if excess <= 0:
        return text
    kept = _OPEN_TAG.sub("", text[: max(len(text) - excess, limit // 2) - 2])
    line_end = kept.rfind("\n")
    return kept[: line_end + 1] + "…" if line_end > len(kept) // 2 else kept + "…"


def in_pieces(text: str, limit: int) -> list[str]:
    """Split text between lines into as few pieces as fit the limit. An empty text gives no piece."""
    if clip(text, limit) == text:
        return [text] if text else []
    pieces: list[str] = []
    for line in text.splitlines():
        if pieces and clip(joined := f"{pieces[-1]}\n{line}", limit) == joined:
            pieces[-1] = joined
        else:
            pieces.append(clip(line, limit))
    return pieces


def last_lines(entries: Sequence[str], limit: int) -> str:
    """Join as many of the latest lines as fit the limit."""
    kept: list[str] = []
    for line in reversed(entries):
        limit -= len(line) + 1
        if limit < 2 and kept:
            kept.append("…")
            break
        kept.append(line)
    return "\n".join(reversed(kept))


def lines_on_a_phone(text: str) -> int:
    return sum(-(-cell_len(line.replace("*", "")) // LINE_CELLS) for line in text.splitlines())


def timestamp(time: float, style: str) -> str:
    """Return markup for a time, which Discord shows in each reader's own zone and language."""
    return f"<t:{int(time)}:{style}>"


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def subtext(text: str) -> str:
    """Return the text as a line in Discord's small print."""
    return SUBTEXT + text if text else ""


def fitted(*parts: str, left_out: str) -> list[str]:
    """Cut a message's sections so that they fit together, whatever a card set or a hand holds.

    The longest rules in small print go first, and then the last lines of the longest section. Small print
    that begins in bold, as a price does, is no rule. A section that was cut ends with `left_out`.
    """
    kept, cut = [part.splitlines() for part in parts], set()
    excess = sum(map(len, parts)) - _SECTIONS_LETTERS
    rules = sorted(
        (len(line), at, line) for at, part in enumerate(kept) for line in part if _RULE.match(line)
    )
    while excess > 0:
        if rules:
            _, at, line = rules.pop()
            kept[at].remove(line)
        else:
            at = max(range(len(kept)), key=lambda at: sum(map(len, kept[at])))
            line = kept[at].pop()
        excess -= len(line) + 1 - (0 if at in cut else len(left_out))
        cut.add(at)
    return [lines(*part, left_out if at in cut else "") for at, part in enumerate(kept)]
