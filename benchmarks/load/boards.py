"""What a player notices besides the answer: when the next board comes."""

import time
from collections import Counter
from collections.abc import Sequence

from benchmarks.load.traffic import Traffic
from tests.support.loopback.party import Party
from tests.support.loopback.records import Message


class BoardWatch:
    """Notes each new board that calls a person to their turn."""

    def __init__(self, parties: Sequence[Party], traffic: Traffic) -> None:
        self._parties = {party.channel: party for party in parties}
        self._traffic = traffic
        self.turns: Counter[Party] = Counter()
        self.delays: list[tuple[Party, float]] = []
        """Seconds since the tap that ended the turn before, with any AI turns in between."""
        parties[0].discord.watchers.append(self._note)

    def _note(self, message: Message, body: dict[str, object]) -> None:
        party = self._parties.get(message.channel)
        if party is None or "nonce" not in body or "<@" not in message.content:
            return
        self.turns[party] += 1
        if (tap := self._traffic.last.get(party)) is not None:
            self.delays.append((party, time.monotonic() - tap.sent_at))
