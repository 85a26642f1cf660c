"""The ladder holds a player's record against the rivals."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.ai import Rival


class Tally(NamedTuple):
    wins: int = 0
    losses: int = 0


class Ladder(NamedTuple):
    tallies: Mapping[Rival, Tally]

    def against(self, rival: Rival) -> Tally:
        return self.tallies.get(rival, Tally())

    @property
    def beaten(self) -> list[Rival]:
        return [rival for rival in Rival if self.against(rival).wins]

    @property
    def suggested(self) -> Rival:
        """Suggest the rung above the highest win. From the top, go back for any that were skipped."""
        if self.beaten and (above := self.beaten[-1].above):
            return above
        return next((rival for rival in Rival if rival not in self.beaten), Rival.YAMA)
