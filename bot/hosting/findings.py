"""A finding is one line in the output of `fadao doctor` or `fadao status`."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

_MOST_NAMED = 10


class Severity(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Severity
    text: str


def counted(counts: Mapping[str, int]) -> str:
    """Write counts by kind as "2 leagues, 1 night"."""
    return ", ".join(f"{count} {kind}{'' if count == 1 else 's'}" for kind, count in counts.items())


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", …" if len(names) > _MOST_NAMED else "")
