"""Whether boards and panels come with their picture, and for how long an old one outlasts an answer."""

import time
from collections import Counter

from bot.ui.screens.controls import Tap
from tests.support.loopback import wire
from tests.support.loopback.party import controls, moment_of
from tests.support.loopback.records import Message
from tests.support.loopback.server import LoopbackDiscord


class PictureWatch:
    def __init__(self, discord: LoopbackDiscord) -> None:
        self.shown: Counter[str] = Counter()
        self.in_full_text: Counter[str] = Counter()
        self.lags: list[float] = []
        self.lagging_since: dict[Message, float] = {}
        self._drawn_for: dict[Message, object] = {}
        discord.watchers.append(self._note)

    def _note(self, message: Message, body: dict[str, object]) -> None:
        if "attachments" in body:
            self._drawn_for[message] = moment_of(message)
            if (since := self.lagging_since.pop(message, None)) is not None:
                self.lags.append(time.monotonic() - since)
        elif wire.has_picture(message) and self._drawn_for.get(message) != moment_of(message):
            self.lagging_since.setdefault(message, time.monotonic())
        if message.embeds and controls(message.items, Tap.LOOK):
            kind = "Panels" if message.only_for or message.channel.recipient else "Boards"
            self.shown[kind] += 1
            self.in_full_text[kind] += not wire.has_picture(message)
