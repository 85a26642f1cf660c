"""These types describe what to draw. They can be imported without loading the art."""

from typing import NamedTuple

from engine.ai import Rival
from engine.cards import Card

SUFFIX = "jpg"


class StandingRow(NamedTuple):
    rank: int
    number: int
    """This is the number of their entry, which stands in for a name that cannot be drawn."""
    name: str
    record: str
    """These are their wins and losses, such as "3–1"."""
    points: int
    opposition: str
    score: int
    withdrawn: bool = False
    own: bool = False


class Points(NamedTuple):
    """These are a score's sources. `cards` is what they print, and `combinations` what their rules added."""

    ghosts: int
    kings: int
    cards: int
    combinations: int
    bonus: int


class PosterRow(NamedTuple):
    seat: int
    points: Points
    winner: bool = False


class PosterKing(NamedTuple):
    card: Card
    taken_by: int | None


class PosterTurn(NamedTuple):
    seat: int
    points: int
    round: int | None = None
    cards: tuple[Card, ...] = ()


class TurnCount(NamedTuple):
    """This holds the turns that a daily deal took, the turns that it allowed, and its par."""

    taken: int
    allowed: int
    par: int


class PosterRival(NamedTuple):
    rival: Rival
    name: str
    saying: str
    beaten: bool


class Rung(NamedTuple):
    """This is one player's record against one rival."""

    rival: Rival
    wins: int
    losses: int
    suggested: bool


class Poster(NamedTuple):
    """A poster holds all that the picture of an ending shows. Its texts are in the reader's language."""

    won: bool
    occasion: str
    headline: str
    """It follows the champion's name, if there is a champion."""
    detail: str
    names: tuple[str, ...]
    rows: tuple[PosterRow, ...]
    champion: int | None = None
    stars: tuple[bool, ...] = ()
    turns: TurnCount | None = None
    kings: tuple[PosterKing, ...] = ()
    best_turn: PosterTurn | None = None
    rival: PosterRival | None = None
