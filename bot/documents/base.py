"""Every change takes one path: lock the document, change it, commit, and only then let anyone see it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from bot.documents.activity import Activity
from bot.table.model import Table
from bot.table.refusal import Refusal

D = TypeVar("D", bound=Table | Activity)
D_contra = TypeVar("D_contra", contravariant=True)


class CommitListener(Protocol[D_contra]):
    def committed(self, before: D_contra | None, after: D_contra, /) -> None:
        """Hear of a commit while its document is still locked. `before` is None for a new document."""


class Documents(ABC, Generic[D]):
    def __init__(self, listener: CommitListener[D]) -> None:
        self._listener = listener
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @abstractmethod
    async def _load(self, document_id: int, /) -> D:
        """Read the document, or raise a Refusal if it is gone or damaged."""

    @abstractmethod
    async def _save(self, before: D | None, after: D, /) -> D:
        """Store the document's next revision, and return it as it was stored."""

    def _differs(self, before: D, after: D, /) -> bool:
        return after != before

    async def change_each(self, ids: Iterable[int], change: Callable[[D], D]) -> None:
        """Change several documents. One that refuses, or is gone or damaged, holds up no other."""
        for document_id in ids:
            with suppress(Refusal):
                await self._change(document_id, at_once(change))

    async def _change(self, document_id: int, step: Callable[[D], Awaitable[D]]) -> D:
        async with self._lock(document_id):
            before = await self._load(document_id)
            after = await step(before)
            return await self._commit(before, after) if self._differs(before, after) else before

    async def _commit(self, before: D | None, after: D) -> D:
        after = await self._save(before, after)
        self._listener.committed(before, after)
        return after

    def _lock(self, document_id: int) -> asyncio.Lock:
        return self._locks.setdefault(document_id, asyncio.Lock())


def at_once(change: Callable[[D], D]) -> Callable[[D], Awaitable[D]]:
    """Turn a pure change into a step that waits for nothing."""

    async def step(document: D) -> D:
        return change(document)

    return step
