"""Ways of playing. A game names its variants, and each overrides what it changes of the printed game."""

from functools import cache
from typing import cast

from engine.variants.challenge import Challenged
from engine.variants.printed import Variant
from engine.variants.seat_bonus import SeatBonus
from engine.variants.solo import Solo

VARIANTS: dict[str, type[Variant]] = {variant.name: variant for variant in (Solo, SeatBonus, Challenged)}


@cache
def combined(names: tuple[str, ...]) -> Variant:
    """All of these as one object, in which `super()` leads from each to the next. Raises ValueError."""
    if unknown := set(names) - set(VARIANTS):
        raise ValueError(f"unknown variant {min(unknown)!r}; choose from {', '.join(VARIANTS)}")
    return cast(Variant, type("Combined", (*map(VARIANTS.__getitem__, names), Variant), {})())


__all__ = ["VARIANTS", "Challenged", "SeatBonus", "Solo", "Variant", "combined"]
