"""The campaign is a series of chapters for one player."""

from bot.core import Core, Feature
from bot.features.campaign.store import CampaignStore


class CampaignFeature(Feature):
    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.store = CampaignStore(core.database)

    async def erase(self, user: int) -> None:
        await self.store.erase(user)
