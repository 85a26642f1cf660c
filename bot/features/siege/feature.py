"""In the siege, the players defend the altar together."""

from bot.core import Core, Feature
from bot.features.siege.store import SiegeStore


class SiegeFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = SiegeStore(core.database)
