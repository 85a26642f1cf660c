"""simcord keeps no image of an emoji, so the demo draws each one when a page asks for it."""

from functools import cache

import simcord

from bot.delivery.emojis import drawing_of, emoji_name
from bot.demo import simulator
from bot.demo.simulator import Json
from bot.ui.picture import emblem_picture
from bot.ui.text.emblem_names import DRAWING_NAMES

_PATHS = {f"emojis/{drawing}.png": drawing for drawing in DRAWING_NAMES}


def add_emojis(env: simcord.Env) -> None:
    """Give the application the emojis that an earlier start would have uploaded."""
    for drawing in DRAWING_NAMES:
        simulator.add_emoji(env, emoji_name(drawing, b""))


def renderable_emojis(env: simcord.Env) -> dict[str, Json]:
    """Return each emoji by its id. Its `asset_id` is its path below /files/."""
    return {
        str(number): {"id": str(number), "name": name, "asset_id": f"emojis/{drawing_of(name)}.png"}
        for number, name in simulator.emoji_names(env).items()
    }


def emoji_file(path: str) -> bytes | None:
    return _drawn(_PATHS[path]) if path in _PATHS else None


_drawn = cache(emblem_picture)
