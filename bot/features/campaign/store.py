"""Store the stars that people have earned in the campaign, wherever they played."""

from bot.features.campaign.progress import Progress
from bot.storage.database import Store, Transaction
from bot.table.model import Table
from engine.mechanics.goals import stars


class CampaignStore(Store):
    async def progress(self, user: int) -> Progress:
        earned: dict[str, set[int]] = {}
        query = "SELECT chapter, star FROM campaign_stars WHERE user_id = ?"
        for chapter, star in await self._database.rows(query, (user,)):
            earned.setdefault(chapter, set()).add(star)
        return Progress(earned)

    async def erase(self, user: int) -> None:
        await self._database.write("DELETE FROM campaign_stars WHERE user_id = ?", (user,))


async def keep_stars(transaction: Transaction, table: Table, chapter_id: str) -> None:
    await transaction.executemany(
        "INSERT OR IGNORE INTO campaign_stars VALUES (?, ?, ?)",
        [(table.seats[0].starter, chapter_id, star) for star, won in enumerate(stars(table.game)) if won],
    )
