"""Work that follows a commit: one run at a time, again if it is woken meanwhile, and later if it fails."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar
from weakref import WeakValueDictionary

from bot.delivery.errors import REQUEST_FAILURES, ChannelBlocked, describe, is_refusal
from bot.delivery.outbox import Due, Outbox
from bot.runtime.background import Background
from bot.storage.database import StorageError

log = logging.getLogger(__name__)

ATTEMPTS_ONCE_CLOSED = 12


@dataclass(eq=False)
class Errand(ABC):
    """For one table or activity. It lives for as long as it runs or waits in the outbox."""

    noun: ClassVar[str]
    """Of what it is for, in the log."""

    id: int
    _outbox: Outbox
    _background: Background
    failures: int = field(default=0, init=False)
    _due: Due | None = field(default=None, init=False)
    _running: asyncio.Task[None] | None = field(default=None, init=False)

    def wake(self, due: Due = Due.NOTHING) -> None:
        self._due = max(due, self._due or Due.NOTHING)
        if self._running is None or self._running.done():
            self._running = self._background.spawn(self._run())

    async def at_rest(self) -> None:
        """Until everything is delivered, postponed or refused."""
        if self._running is not None and not self._running.done():
            await asyncio.wait([self._running])

    @abstractmethod
    async def _attempt(self, due: Due, /) -> None:
        """If it raises, it is tried again."""

    async def _run(self) -> None:
        while self._due is not None:
            await self._outbox.after_answers()
            due, self._due = self._due, None
            try:
                await self._attempt(due)
            except Exception as error:
                self._report(error)
                self._retry()

    def _retry(self) -> None:
        self._outbox.postpone(self.wake, Due.RETRY, self.failures)
        self.failures += 1

    def _done(self) -> None:
        self.failures = 0
        self._outbox.cancel(self.wake)

    def _report(self, error: BaseException) -> None:
        if isinstance(error, StorageError):
            log.warning("%s %x: the database failed, so it waits: %s", self.noun, self.id, error)
        elif isinstance(error, (ChannelBlocked, *REQUEST_FAILURES)):
            level = logging.WARNING if is_refusal(error) else logging.INFO
            log.log(level, "%s %x: a message was not delivered: %s", self.noun, self.id, describe(error))
        else:
            log.error("%s %x could not go on", self.noun, self.id, exc_info=error)


E = TypeVar("E", bound=Errand)


class Errands(Generic[E]):
    def __init__(self, new: Callable[[int], E]) -> None:
        self._new = new
        self._alive: WeakValueDictionary[int, E] = WeakValueDictionary()
        self._answering: dict[object, set[int]] = {}

    def of(self, subject_id: int) -> E:
        return self._alive.get(subject_id) or self._alive.setdefault(subject_id, self._new(subject_id))

    def wake(self, subject_id: int) -> None:
        if (held := self._answering.get(asyncio.current_task())) is not None:
            held.add(subject_id)
        else:
            self.of(subject_id).wake()

    @contextmanager
    def answer_first(self) -> Iterator[None]:
        """What this task commits meanwhile wakes its errand at the end, so nothing outruns the answer."""
        self._answering[task := asyncio.current_task()] = set()
        try:
            yield
        finally:
            for subject_id in self._answering.pop(task):
                self.wake(subject_id)
