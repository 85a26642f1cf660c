"""Measure what a turn uploads: everything sent for its table, from its board until the next player's."""

from collections import defaultdict
from collections.abc import Sequence

from tests.support.loopback.party import Party, Way
from tests.support.loopback.records import Message


class TurnBytes:
    """Each message is charged the bytes that arrived since the last, which is right only with no latency."""

    def __init__(self, parties: Sequence[Party]) -> None:
        self.by_way: dict[Way, list[int]] = defaultdict(list)
        """This holds the bytes of each finished turn, under the way in which its player plays."""
        self._parties = {
            room: party for party in parties for room in (party.channel, *(user.dm for user in party.ways))
        }
        self._turns: dict[Party, tuple[Way, int]] = {}
        self._discord = parties[0].discord
        self._counted = self._discord.bytes_received
        self._discord.watchers.append(self._note)

    def _note(self, message: Message, body: dict[str, object]) -> None:
        size, self._counted = self._discord.bytes_received - self._counted, self._discord.bytes_received
        if (party := self._parties.get(message.channel)) is None:
            return
        called = [way for user, way in party.ways.items() if message.content.startswith(f"<@{user.id}>")]
        way, so_far = self._turns.get(party, (None, 0))
        if called and "nonce" in body and message.channel is party.channel:
            if way is not None:
                self.by_way[way].append(so_far)
            way, so_far = called[0], 0
        if way is not None:
            self._turns[party] = way, so_far + size
