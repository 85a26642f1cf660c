"""A message as plain data."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Self

from bot.ui.screens.controls import Control

CINNABAR, GOLD, INK, JADE = 0xC8372D, 0xE0AE3A, 0x5A5148, 0x3E8E6B
BUTTONS_PER_ROW = 5
OPTIONS_PER_MENU = 25


class Style(Enum):
    PRIMARY = 1
    PLAIN = 2
    SUCCESS = 3
    DANGER = 4


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: Control | str
    """A string is a link."""
    style: Style = Style.PLAIN
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    detail: str = ""
    emoji: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    prompt: str
    control: Control
    options: Sequence[Option]
    least: int = 1
    most: int = 1


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Embed:
    title: str = ""
    text: str = ""
    fields: Sequence[tuple[str, str]] = ()
    """Those with an empty value are left out."""
    footer: str = ""
    colour: int = INK


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn later and elsewhere. Equal keys mean equal pictures."""

    key: Hashable
    draw: Callable[[], bytes]
    alt: str


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    content: str = ""
    embed: Embed | None = None
    rows: Sequence[Row] = ()
    """Empty rows are left out."""
    picture: Picture | None = None
    ping: int | None = None
    key: Hashable = None
    """Changes whenever the message needs redrawing, and is far cheaper to compute than the screen."""
    file: Attachment | None = None
    """Sent only with a new answer to an interaction."""

    def with_notice(self, notice: str) -> Self:
        return replace(self, content=f"{notice}\n{self.content}".strip())

    @property
    def custom_ids(self) -> list[str]:
        items = [item for row in self.rows for item in ([row] if isinstance(row, Menu) else row)]
        return [item.control.custom_id for item in items if isinstance(item.control, Control)]


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + BUTTONS_PER_ROW] for start in range(0, len(buttons), BUTTONS_PER_ROW)]
