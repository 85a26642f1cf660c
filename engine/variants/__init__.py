"""A game names its variants, and each overrides what it changes of the printed game."""

from functools import cache
from typing import cast

from engine.variants.challenge import Challenged
from engine.variants.printed import Variant
from engine.variants.seat_bonus import SeatBonus
from engine.variants.siege import Siege
from engine.variants.solo import Solo

VARIANTS: dict[str, type[Variant]] = {
    variant.name: variant for variant in (Solo, SeatBonus, Challenged, Siege)
}


def unknown_among(names: tuple[str, ...]) -> list[str]:
    """Return the names that mean no variant, lack their number, or give a variant a second number."""
    first: dict[str, str] = {}
    return [name for name in names if not _is_known(name) or first.setdefault(_bare(name), name) != name]


def _bare(name: str) -> str:
    return name.partition(":")[0]


def _is_known(name: str) -> bool:
    variant = VARIANTS.get(_bare(name))
    if variant is None or not variant.numbers:
        return name in VARIANTS
    return name in map(variant.numbered, variant.numbers)


@cache
def combined(names: tuple[str, ...]) -> Variant:
    """Combine these into one object, in which `super()` leads from each to the next. Raises ValueError."""
    if unknown := unknown_among(names):
        raise ValueError(f"unknown variant {min(unknown)!r}; choose from {', '.join(VARIANTS)}")
    return cast(Variant, type("Combined", (*(VARIANTS[_bare(name)] for name in names), Variant), {})())


__all__ = ["VARIANTS", "Challenged", "SeatBonus", "Siege", "Solo", "Variant", "combined", "unknown_among"]
