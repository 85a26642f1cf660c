"""A post is a public message of an activity, such as a queue, a game night or a league."""

import hashlib
from dataclasses import dataclass
from enum import Enum, auto

from bot.ui.screens.screen import Screen


class Lifetime(Enum):
    PASSING = auto()
    """The message is kept up to date for as long as it is listed, and then it is deleted."""
    NOTICE = auto()
    """The message is sent once and never touched again."""


@dataclass(frozen=True, slots=True)
class Post:
    name: str
    """Each name is posted once, so a name that is no longer listed must never come back."""
    channel_id: int
    screen: Screen
    life: Lifetime
    dispensable: bool = False
    """Such a post is better missed than doubled, so it is given up if nobody can tell whether it arrived."""

    @property
    def digest(self) -> str:
        screen = self.screen
        shown = screen.content, screen.embed, screen.note, screen.rows, screen.picture and screen.picture.key
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
