"""Finished games can be replayed, exported and reviewed, and their turns can be tried again."""

import asyncio
from weakref import WeakValueDictionary

from bot.core import Core, Feature
from bot.features.records.practice import PracticeMode
from bot.features.records.review import Reviewer


class RecordsFeature(Feature):
    modes = (PracticeMode,)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.reviewer = Reviewer(core.ai_worker)
        self.beginning_practice: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """Each person has a lock, so that a doubled tap opens one practice game."""

    async def erase(self, user: int) -> None:
        self.reviewer.forget(user)
