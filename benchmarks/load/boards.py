"""Measure what a player notices besides the answer: when the next board comes."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from benchmarks.load.traffic import Traffic
from tests.support.loopback.party import Party
from tests.support.loopback.records import Message


class Turn(NamedTuple):
    began: float
    """The turn began with the tap that ended the one before."""
    delay: float
    """These are the seconds until its board, with any AI turns in between."""
    has_hard_seat: bool


class BoardWatch:
    """This notes each new board that calls a person to their turn."""

    def __init__(self, parties: Sequence[Party], traffic: Traffic) -> None:
        self._parties = {party.channel: party for party in parties}
        self._traffic = traffic
        self.turns: Counter[Party] = Counter()
        self.turns_timed: list[Turn] = []
        parties[0].discord.watchers.append(self._note)

    def _note(self, message: Message, body: dict[str, object]) -> None:
        party = self._parties.get(message.channel)
        if party is None or "nonce" not in body or "<@" not in message.content:
            return
        if message.content.startswith("⏰"):  # This is a reminder of the same turn.
            return
        self.turns[party] += 1
        if (tap := self._traffic.last.get(party)) is not None:
            hard = party.options["level"] == "hard"
            self.turns_timed.append(Turn(tap.sent_at, time.monotonic() - tap.sent_at, hard))
