"""A player's stars decide which chapters are open to them."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.table.model import Table
from engine.challenges.campaign import Chapter, chapters


class OpenTry(NamedTuple):
    table: Table
    chapter: Chapter


class Progress(NamedTuple):
    earned: Mapping[str, set[int]]
    """This holds the stars of all the tries at each chapter."""

    def stars(self, chapter: Chapter) -> list[bool]:
        return [star in self.earned.get(chapter.id, ()) for star in range(1 + len(chapter.challenge.stars))]

    def upcoming(self) -> Chapter | None:
        """Return the first chapter whose goal was not reached."""
        return next((chapter for chapter in chapters().values() if chapter.id not in self.earned), None)

    def is_open(self, chapter: Chapter) -> bool:
        return chapter.id in self.earned or chapter == self.upcoming()


def following(chapter: Chapter) -> Chapter | None:
    return next(iter(list(chapters().values())[chapter.number :]), None)
