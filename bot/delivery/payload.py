"""A screen as discord.py's arguments, cut to Discord's limits. Every message passes through here."""

import io
from typing import Any

import discord

from bot.picture import SUFFIX
from bot.screens.screen import Button, Embed, Menu, Screen
from bot.text.markup import clip

PICTURE_FILE = f"fadao.{SUFFIX}"
_EMBED_TOTAL = 5900


def payload(screen: Screen, *, with_picture: bool) -> dict[str, Any]:
    """`with_picture` says whether the message will have PICTURE_FILE attached."""
    embeds = [] if screen.embed is None else [_embed(screen.embed)]
    if with_picture and embeds:
        embeds[0].set_image(url=f"attachment://{PICTURE_FILE}")
    users = [] if screen.ping is None else [discord.Object(screen.ping)]
    return {
        "content": clip(screen.content, 2000) or None,
        "embeds": embeds,
        "view": _view(screen),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users or False),
    }


def picture_file(screen: Screen, image: bytes) -> discord.File:
    assert screen.picture is not None
    return discord.File(io.BytesIO(image), PICTURE_FILE, description=clip(screen.picture.alt, 1024))


def _embed(embed: Embed) -> discord.Embed:
    title, footer = clip(embed.title, 256), clip(embed.footer, 512)
    fields = [(clip(name, 256), clip(value, 1024)) for name, value in embed.fields if value][:25]
    text = clip(embed.text, 4096)
    room = _EMBED_TOTAL - len(title) - len(footer) - sum(len(name) for name, _ in fields)
    # The longest parts give way first.
    limit = 4096
    while sum(min(len(part), limit) for part in (text, *(value for _, value in fields))) > room:
        limit -= 32
    built = discord.Embed(title=title or None, description=clip(text, limit) or None, colour=embed.colour)
    for name, value in fields:
        built.add_field(name=name, value=clip(value, limit), inline=False)
    return built.set_footer(text=footer) if footer else built


def _view(screen: Screen) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in screen.rows if row):
        for item in [_menu(row, number)] if isinstance(row, Menu) else [_button(b, number) for b in row]:
            view.add_item(item)
    # Taps are routed by custom id, so discord.py must not keep the view.
    view.stop()
    return view


def _button(button: Button, row: int) -> discord.ui.Item[discord.ui.View]:
    label = clip(button.label, 80)
    if isinstance(button.control, str):
        return discord.ui.Button(label=label, url=button.control, row=row)
    return discord.ui.Button(
        label=label,
        custom_id=button.control.custom_id,
        style=discord.ButtonStyle(button.style.value),
        emoji=button.emoji,
        disabled=button.disabled,
        row=row,
    )


def _menu(menu: Menu, row: int) -> discord.ui.Item[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.value,
            description=clip(option.detail, 100) or None,
            emoji=option.emoji,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return discord.ui.Select(
        custom_id=menu.control.custom_id,
        placeholder=clip(menu.prompt, 150),
        options=options,
        min_values=menu.least,
        max_values=min(menu.most, len(options)),
        row=row,
    )
