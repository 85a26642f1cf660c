"""The emblems as the application's own emojis. Until one is uploaded, messages show Unicode in its place."""

import hashlib
import re

import discord

_OURS = re.compile(r"fd_[a-z0-9_]+_[0-9a-f]{6}")
"""The names that `emoji_name` gives. Any other emoji is the host's own, and is left alone."""
_UNKNOWN_EMOJI, _INVALID_FORM = 10014, 50035


def emoji_name(drawing: str, image: bytes) -> str:
    """The name holds a hash of the art, so a list of names tells which emojis are out of date."""
    return f"fd_{drawing.replace('-', '_')}_{hashlib.sha256(image).hexdigest()[:6]}"


def is_about_an_emoji(error: discord.HTTPException) -> bool:
    return error.code == _UNKNOWN_EMOJI or (error.code == _INVALID_FORM and "emoji" in error.text.lower())


class Emojis:
    def __init__(self) -> None:
        self.uploaded: dict[str, str] = {}
        """Each uploaded emoji as it is written in a message, by the name of its drawing."""
