"""What those who ask for a picture must know, apart from the art."""

from typing import NamedTuple

SUFFIX = "jpg"


class StandingRow(NamedTuple):
    rank: int
    number: int
    """Of their entry, which stands in for a name that cannot be drawn."""
    name: str
    rounds: int
    points: int
    opposition: str
    score: int
    withdrawn: bool = False
    own: bool = False
