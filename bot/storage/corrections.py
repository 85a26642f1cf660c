"""The corrections that a restore left are kept here until they are delivered."""

from bot.storage.database import Store
from bot.storage.lost_time import OWED, SAVE, Correction, parsed


class CorrectionStore(Store):
    async def owed(self) -> dict[int, Correction]:
        """Map each channel's id to the correction that it is owed."""
        return parsed(await self._database.rows(OWED))

    async def save(self, channel_id: int, correction: Correction) -> None:
        """Store the part of a correction that has yet to be delivered."""
        if correction.needs_notice or correction.lost_messages:
            await self._database.write(SAVE, (channel_id, correction.model_dump_json()))
        else:
            query = "DELETE FROM preferences WHERE kind = 'correction' AND id = ?"
            await self._database.write(query, (channel_id,))
