"""Finished games can be replayed, exported and reviewed, and their turns can be tried again."""

from bot.core import Core, Feature
from bot.features.records.practice import PracticeMode
from bot.features.records.review import Reviewer


class RecordsFeature(Feature):
    modes = (PracticeMode,)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.reviewer = Reviewer(core.ai_worker)

    async def erase(self, user: int) -> None:
        self.reviewer.forget(user)
