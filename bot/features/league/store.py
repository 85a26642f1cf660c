"""Leagues are stored as activities. This query finds past ones without loading them all."""

from bot.storage.database import Store

_PLAYED = """
    SELECT id FROM activities WHERE guild_id = ? AND kind = 'league' AND NOT is_open
        AND CASE WHEN json_valid(document) THEN json_array_length(document, '$.rounds') END
    ORDER BY json_extract(document, '$.created_at') DESC LIMIT ?"""


class LeagueStore(Store):
    async def played(self, guild_id: int, most: int) -> list[int]:
        """List the ids of the server's latest leagues that are over and had a round."""
        return await self._database.column(_PLAYED, (guild_id, most))
