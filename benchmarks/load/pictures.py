"""Whether boards and panels come with their picture, and for how long an old one outlasts an answer."""

import time
from collections import Counter
from pathlib import Path

from bot.tables.outcome import script_of
from bot.ui.screens.controls import Tap
from bot.ui.text import Language, payments, words_in
from tests.support.loopback import wire
from tests.support.loopback.party import controls, moment_of
from tests.support.loopback.records import Message
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.stored import stored_tables


class PictureWatch:
    def __init__(self, discord: LoopbackDiscord) -> None:
        self.shown: Counter[str] = Counter()
        self.in_full_text: Counter[str] = Counter()
        self.lags: list[float] = []
        self._kept_since: dict[Message, float] = {}
        self._drawn_for: dict[Message, object] = {}
        self._subjects: dict[Message, str] = {}
        discord.watchers.append(self._note)

    def stayed(self, database: Path) -> Counter[str]:
        """The messages, by kind, whose picture is not of the moment that their buttons are for."""
        return Counter(
            f"{_kind(message)} with an old picture of the {self._subjects[message]}"
            for message in self._kept_since
            if message.id in message.channel.messages and not _shows_the_right_hand(message, database)
        )

    def _note(self, message: Message, body: dict[str, object]) -> None:
        if "attachments" in body:
            since = self._kept_since.pop(message, None)
            if since is not None and self._subjects[message] != "hand":
                self.lags.append(time.monotonic() - since)
            self._drawn_for[message] = moment_of(message)
            self._subjects[message] = _subject(message)
        elif wire.has_picture(message) and self._drawn_for.get(message) != moment_of(message):
            self._kept_since.setdefault(message, time.monotonic())
        if message.embeds and controls(message.items, Tap.LOOK):
            kind = "Boards" if _kind(message) == "board" else "Panels"
            self.shown[kind] += 1
            self.in_full_text[kind] += not wire.has_picture(message)


def _kind(message: Message) -> str:
    return "panel" if message.only_for else "DM" if message.channel.recipient else "board"


def _subject(message: Message) -> str:
    return Path(message.attachments[0]["filename"]).stem if message.attachments else ""


def _shows_the_right_hand(message: Message, database: Path) -> bool:
    """A waiting panel rightly keeps its picture while the hand stays. Its description names the cards."""
    reader, moment = message.only_for or message.channel.recipient, moment_of(message)
    if not (
        reader and moment and wire.has_picture(message) and "/hand." in message.embeds[0]["image"]["url"]
    ):
        return False
    (table,) = stored_tables(database, f"id = {moment[0]}")
    script = script_of(table)
    games = [script.deal(), *(step.after for step in script.steps())]
    hand = games[moment[1] - table.step - 1].players[table.seat_of(reader.id)].hand
    return any(
        message.attachments[0]["description"]
        == words("alt-hand", cards=payments.in_full(words, table.cards, hand))
        for words in map(words_in, Language)
    )
