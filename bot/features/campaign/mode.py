"""The campaign: a private table for each try at a chapter, and the stars that lead from one to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.table import lobby
from bot.table.mode import GameMode
from bot.table.model import Mode, Person, Table
from engine.challenges.campaign import Chapter, chapters


class Campaign(GameMode):
    name = Mode.CAMPAIGN
    gives_tips = False

    def new_try(self, person: Person, guild_id: int | None, chapter: Chapter) -> Table:
        table = self._table_for_one(person, guild_id, chapter.cards)
        return lobby.deal(table.but(chapter=chapter.id), chapter.seed)


class Progress(NamedTuple):
    earned: Mapping[str, set[int]]
    """By chapter, the stars of all its tries together."""

    def stars(self, chapter: Chapter) -> list[bool]:
        return [star in self.earned.get(chapter.id, ()) for star in range(1 + len(chapter.challenge.stars))]

    def upcoming(self) -> Chapter | None:
        """The first whose goal was not reached."""
        return next((chapter for chapter in chapters().values() if chapter.id not in self.earned), None)

    def is_open(self, chapter: Chapter) -> bool:
        return chapter.id in self.earned or chapter == self.upcoming()


def following(chapter: Chapter) -> Chapter | None:
    return next(iter(list(chapters().values())[chapter.number :]), None)
