"""Servers upload card sets of their own."""

from bot.core import Core, Feature
from bot.runtime.background_pool import BackgroundPool


class CardSetsFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.pool = BackgroundPool()
        """Uploaded sets have their own pool, so that no daily deal or pairing waits for one."""
