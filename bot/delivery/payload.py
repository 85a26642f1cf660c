"""A screen as discord.py's arguments, cut to Discord's limits. Every message passes through here."""

import io
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import discord

from bot.ui.picture import SUFFIX
from bot.ui.screens.screen import Button, Embed, Menu, Option, Picture, Screen, ServerMenu, Things
from bot.ui.text.emblems import with_emojis, without_emojis
from bot.ui.text.markup import clip, in_pieces

_EMBEDS_TOTAL = 5900
_NOTE_TOTAL = 4900
"""This holds a whole description, and leaves the first embed room for its title and footer."""
_COMMAND = re.compile(r"(?<!\\)`(/(fadao|fadao-admin) [a-z -]+)`")
_ROW, _BUTTON, _MENU = 1, 2, 3
_SERVER_MENUS: dict[Things, tuple[str, dict[str, object]]] = {
    Things.MEMBERS: ("user", {"type": 5}),
    Things.ROLES: ("role", {"type": 6}),
    Things.CHANNELS: (
        "channel",
        {"type": 8, "channel_types": [0, 2, 5, 13, 15]},
    ),  # All that can hold a game.
    Things.FORUMS: ("channel", {"type": 8, "channel_types": [15]}),
}


def payload(
    screen: Screen,
    command_ids: Mapping[str, int] | None,
    emojis: Mapping[str, str] | None = None,
    *,
    with_picture: bool,
) -> dict[str, Any]:
    """`with_picture` says whether the message will have a picture attached. `emojis` are those uploaded."""
    picture = screen.picture if with_picture else None

    def emblems(text: str) -> str:
        return with_emojis(text, emojis or {}) if screen.emojis else without_emojis(text)

    def marked_up(text: str) -> str:
        """A command's mention can be tapped, and works whatever the language of the reader's Discord."""
        text = emblems(text)
        return (
            _COMMAND.sub(lambda found: f"<{found[1]}:{command_ids[found[2]]}>", text) if command_ids else text
        )

    embeds = [] if screen.note is None else [_embed(screen.note, _NOTE_TOTAL, marked_up)]
    for block in reversed(screen.blocks):
        if not block.is_empty:
            embeds.insert(0, _embed(block, _EMBEDS_TOTAL - sum(map(len, embeds)), marked_up))
    if screen.embed is not None and (picture is not None or not screen.embed.is_empty):
        embeds.insert(0, _embed(screen.embed, _EMBEDS_TOTAL - sum(map(len, embeds)), marked_up))
        if picture is not None:
            embeds[0].set_image(url=f"attachment://{_file_name(picture)}")
    users = [discord.Object(user) for user in screen.ping]
    roles = [discord.Object(screen.ping_role)] if screen.ping_role else []
    return {
        "content": clip(marked_up(screen.content), 2000) or None,
        "embeds": embeds,
        "view": _Rows(screen, emblems),
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=roles or False, users=users or False
        ),
    }


@contextmanager
def files_of(screen: Screen, image: bytes | None) -> Iterator[list[discord.File]]:
    files = [] if screen.file is None else [discord.File(io.BytesIO(screen.file.data), screen.file.name)]
    # discord.py leaves a sent file in a reference cycle, so only closing it frees the picture at once.
    with io.BytesIO(image or b"") as file:
        if (picture := screen.picture) is not None and image is not None:
            files.append(discord.File(file, _file_name(picture), description=_label(picture.alt, 1024)))
        yield files


def has_picture_like(message: discord.Message, picture: Picture) -> bool:
    return any(f"/{_file_name(picture)}" in (embed.image.url or "") for embed in message.embeds)


def _label(text: str, limit: int) -> str:
    """Discord draws no application emoji in a label, a title or a footer, so these get Unicode."""
    return clip(with_emojis(text, {}), limit)


def _file_name(picture: Picture) -> str:
    return f"{picture.subject}.{SUFFIX}"


def _embed(embed: Embed, total: int, marked_up: Callable[[str], str]) -> discord.Embed:
    title, footer = _label(embed.title, 256), _label(embed.footer, 512)
    fields = [
        ("…" if number else _label(name, 256), piece)
        for name, value in embed.fields
        for number, piece in enumerate(in_pieces(marked_up(value), 1024))
    ][:25]
    text = clip(marked_up(embed.text), 4096)
    room = total - len(title) - len(footer) - sum(len(name) for name, _ in fields)
    # The longest parts give way first.
    limit = 4096
    while sum(min(len(part), limit) for part in (text, *(value for _, value in fields))) > room:
        if limit > 32:
            limit -= 32
        elif fields:
            room += len(fields.pop()[0])
        else:
            break
    built = discord.Embed(title=title or None, description=clip(text, limit) or None, colour=embed.colour)
    for name, value in fields:
        built.add_field(name=name, value=clip(value, limit), inline=False)
    return built.set_footer(text=footer) if footer else built


class _Rows(discord.ui.View):
    """Controls written straight as Discord's JSON, since building discord.py's items slows every answer."""

    def __init__(self, screen: Screen, emblems: Callable[[str], str]) -> None:
        super().__init__(timeout=None)
        self._rows = [row for row in screen.rows if row]
        self._emblems = emblems
        # Taps are routed by custom id, so discord.py must not keep the view.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        rows = [
            [_menu(row, self._emblems)]
            if isinstance(row, Menu)
            else [_button(button, self._emblems) for button in row]
            for row in self._rows
        ]
        return [{"type": _ROW, "components": items} for items in rows]


def _button(button: Button, emblems: Callable[[str], str]) -> dict[str, Any]:
    item = {"type": _BUTTON, "label": _label(button.label, 80), "disabled": button.disabled}
    if isinstance(button.control, str):
        return item | {"style": discord.ButtonStyle.link.value, "url": button.control}
    return (
        item
        | {"style": button.style.value, "custom_id": button.control.custom_id}
        | _emoji(emblems(button.emoji or ""))
    )


def _menu(menu: Menu, emblems: Callable[[str], str]) -> dict[str, Any]:
    item = {
        "custom_id": menu.control.custom_id,
        "placeholder": _label(menu.prompt, 150),
        "min_values": menu.least,
    }
    if isinstance(menu, ServerMenu):
        kind, fields = _SERVER_MENUS[menu.things]
        chosen = [{"id": str(each), "type": kind} for each in menu.chosen]
        return item | fields | {"max_values": menu.most} | ({"default_values": chosen} if chosen else {})
    options = [_option(option, emblems) for option in menu.options]
    return item | {"type": _MENU, "options": options, "max_values": min(menu.most, len(options))}


def _option(option: Option, emblems: Callable[[str], str]) -> dict[str, Any]:
    item = {"label": _label(option.label, 100), "value": option.value, "default": option.chosen}
    detail = {"description": _label(option.detail, 100)} if option.detail else {}
    return item | detail | _emoji(emblems(option.emoji or ""))


def _emoji(emoji: str) -> dict[str, Any]:
    return {"emoji": discord.PartialEmoji.from_str(emoji).to_dict()} if emoji else {}
