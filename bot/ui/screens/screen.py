"""A screen describes a message as plain data."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Self

from bot.ui.screens.controls import Control
from bot.ui.text.markup import lines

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
    options: Sequence[Option] = ()
    least: int = 1
    most: int = 1


class Things(Enum):
    MEMBERS = "members"
    ROLES = "roles"
    CHANNELS = "channels"
    TEXT_CHANNELS = "text channels"
    FORUMS = "forums"


@dataclass(frozen=True, slots=True, kw_only=True)
class ServerMenu(Menu):
    """Discord fills this menu with the server's members, roles or channels. Its values are their ids."""

    things: Things
    chosen: Sequence[int] = ()


Row = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class Embed:
    title: str = ""
    text: str = ""
    fields: Sequence[tuple[str, str]] = ()
    """A field with an empty value is left out."""
    footer: str = ""
    colour: int = INK

    @property
    def is_empty(self) -> bool:
        """An empty embed is only a frame for a picture, and is left out while there is none."""
        return not (self.title or self.text or self.footer or any(value for _, value in self.fields))


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture is drawn later, in a worker process. Equal keys mean equal pictures."""

    subject: str
    """This names the picture's file, by which a message tells what kind of picture it has."""
    key: Hashable
    draw: Callable[[], bytes]
    alt: str
    may_lag: bool = False
    """This is true of a running table's picture, which may trail quick taps by a few seconds."""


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
    ping: Sequence[int] = ()
    """Of the users who are mentioned, only these are notified."""
    key: Hashable = None
    """The key changes whenever the message needs redrawing, and is far cheaper to compute than the screen."""
    file: Attachment | None = None
    """It is sent only with a new message in answer to an interaction, after a deferral."""
    note: Embed | None = None
    """This small embed stands directly above the buttons, and holds what must be read now."""
    full_text: Callable[[], "Screen"] | None = field(default=None, compare=False)
    """This returns the embed and the note that say in words what the picture shows."""
    ping_role: int | None = None
    emojis: bool = True
    """If this is false, the cards' emblems are left out."""
    blocks: Sequence[Embed] = ()
    """These embeds stand between the first and the note, and are the same in full text."""

    def mentioning(self, users: Sequence[int]) -> Self:
        """Return a copy that also mentions and notifies these users."""
        mentions = " ".join(f"<@{user}>" for user in users if f"<@{user}>" not in self.content)
        return replace(self, content=lines(mentions, self.content), ping=tuple({*self.ping, *users}))

    def calling(self, role: int | None) -> Self:
        """Return a copy that notifies the role that `RolePings.claim` gave, if it gave one."""
        return replace(self, content=f"<@&{role}> {self.content}", ping_role=role) if role else self

    def without_picture(self) -> Self:
        words = self if self.full_text is None else self.full_text()
        return replace(self, embed=words.embed, note=words.note, picture=None, full_text=None)

    def in_full_text(self) -> Self:
        """Return the form for those who chose full text, many of whom hear it read aloud."""
        return replace(self.without_picture(), emojis=False)

    def with_notice(self, notice: str) -> Self:
        """Return a copy with the notice at the end of its text, where the eye is after a tap."""
        if not notice:
            return self
        if (last := self.note or self.embed) is None:
            return replace(self, content=lines(self.content, notice))
        note, full_text = self.note or Embed(colour=last.colour), self.full_text
        return replace(
            self,
            note=replace(note, text=lines(note.text, notice)),
            full_text=full_text and (lambda: full_text().with_notice(notice)),
        )

    @property
    def custom_ids(self) -> list[str]:
        items = [item for row in self.rows for item in ([row] if isinstance(row, Menu) else row)]
        return [item.control.custom_id for item in items if isinstance(item.control, Control)]


def note(*parts: str, colour: int = INK) -> Embed | None:
    return Embed(text=text, colour=colour) if (text := lines(*parts)) else None


def in_rows(buttons: Sequence[Button], per_row: int = BUTTONS_PER_ROW) -> list[Row]:
    return [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]
