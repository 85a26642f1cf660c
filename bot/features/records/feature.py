"""Finished games can be replayed, exported and reviewed."""

from bot.core import Core, Feature
from bot.features.records.review import Reviewer


class RecordsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.reviewer = Reviewer(core.ai_worker)

    async def erase(self, user: int) -> None:
        self.reviewer.forget(user)
