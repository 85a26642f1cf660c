"""Every screen passes through here, to become discord.py's arguments within Discord's limits."""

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
_CHANNEL_TYPES = {
    # A game can be held in each of these.
    Things.CHANNELS: [
        discord.ChannelType[kind] for kind in ("text", "voice", "news", "stage_voice", "forum")
    ],
    Things.TEXT_CHANNELS: [discord.ChannelType.text, discord.ChannelType.news],
    Things.FORUMS: [discord.ChannelType.forum],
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
        "view": _view(screen, emblems),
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


def _view(screen: Screen, emblems: Callable[[str], str]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in screen.rows if row):
        items = [_menu(row, emblems)] if isinstance(row, Menu) else [_button(each, emblems) for each in row]
        for item in items:
            item.row = number
            view.add_item(item)
    # Taps are routed by custom id, so discord.py must not keep the view.
    view.stop()
    return view


def _button(button: Button, emblems: Callable[[str], str]) -> discord.ui.Item[discord.ui.View]:
    label = _label(button.label, 80)
    if isinstance(button.control, str):
        return discord.ui.Button(label=label, disabled=button.disabled, url=button.control)
    return discord.ui.Button(
        label=label,
        disabled=button.disabled,
        style=discord.ButtonStyle(button.style.value),
        custom_id=button.control.custom_id,
        emoji=emblems(button.emoji or "") or None,
    )


def _menu(menu: Menu, emblems: Callable[[str], str]) -> discord.ui.Item[discord.ui.View]:
    common: dict[str, Any] = {
        "custom_id": menu.control.custom_id,
        "placeholder": _label(menu.prompt, 150),
        "min_values": menu.least,
    }
    if not isinstance(menu, ServerMenu):
        options = [_option(option, emblems) for option in menu.options]
        return discord.ui.Select(**common, options=options, max_values=min(menu.most, len(options)))
    common |= {"max_values": menu.most, "default_values": [discord.Object(each) for each in menu.chosen]}
    if menu.things is Things.MEMBERS:
        return discord.ui.UserSelect(**common)
    if menu.things is Things.ROLES:
        return discord.ui.RoleSelect(**common)
    return discord.ui.ChannelSelect(**common, channel_types=_CHANNEL_TYPES[menu.things])


def _option(option: Option, emblems: Callable[[str], str]) -> discord.SelectOption:
    return discord.SelectOption(
        label=_label(option.label, 100),
        value=option.value,
        description=_label(option.detail, 100) or None,
        emoji=emblems(option.emoji or "") or None,
        default=option.chosen,
    )
