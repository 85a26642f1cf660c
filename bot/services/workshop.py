"""Rare, slow work, away from the event loop and the games' workers: uploads, leagues, deals."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing

from bot.runtime.worker import Worker
from engine.cards import CardSet, card_set_from_json, parse_upload


class Workshop:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    @asynccontextmanager
    async def worker(self) -> AsyncIterator[Worker]:
        """The process lasts for one piece of work."""
        async with self._one_at_a_time:
            with closing(Worker("workshop", niceness=15)) as worker:
                yield worker


def checked(data: bytes, pinned: Mapping[str, str]) -> CardSet:
    """A job for the worker. The upload may extend the `pinned` sets. Raises CardSetError."""
    return parse_upload(data, {name: card_set_from_json(text) for name, text in pinned.items()})
