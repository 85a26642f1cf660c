"""After a commit, a job does the document's work and updates its messages, until both have succeeded."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Generic
from weakref import WeakValueDictionary

from bot.delivery.errors import REQUEST_FAILURES, ChannelBlocked, code_of, describe, is_refusal
from bot.delivery.messages import Messages
from bot.delivery.outbox import Due
from bot.delivery.report import DeliveryReport
from bot.documents.base import D
from bot.documents.store import DocumentStore, P
from bot.storage.database import StorageError
from bot.table.refusal import Refusal

log = logging.getLogger(__name__)

_ATTEMPTS_ONCE_CLOSED = 12


class Jobs(ABC, Generic[D, P]):
    """This keeps one `RetryingJob` for each document that needs one. A subclass says what the jobs do."""

    noun: ClassVar[str]
    """These documents appear in the log under this name."""

    def __init__(self, store: DocumentStore[P], messages: Messages) -> None:
        self.store = store
        self.outbox = messages.outbox
        self.background = messages.background
        self._alive: WeakValueDictionary[int, RetryingJob[D, P]] = WeakValueDictionary()
        self._answering: dict[object, tuple[int, set[RetryingJob[D, P]]]] = {}
        """This maps each task that answers an interaction to its user and the jobs that await it."""

    @abstractmethod
    async def find(self, document_id: int, /) -> D | None:
        """Return None for a document that is gone or damaged."""

    @abstractmethod
    async def work(self, document: D, /) -> None:
        """Do and commit what the open document calls for now."""

    @abstractmethod
    async def deliver(
        self, document: D, postings: P, due: Due, closed_by: int | None, /
    ) -> DeliveryReport | None:
        """Update the messages and `postings`, and commit what that found. None means that work remains."""

    def let_go(self, _document: D, _postings: P, /) -> None:
        """Forget what is kept for a closed document, whose messages have been drawn for the last time."""
        return

    def committed(self, before: D | None, after: D) -> None:
        job = self.of(after.id)
        job.committed_revision = after.revision
        if not after.is_open and (answering := self._answering.get(asyncio.current_task())):
            job.closed_by = answering[0]
        self.wake(after.id)

    def of(self, document_id: int) -> "RetryingJob[D, P]":
        if (job := self._alive.get(document_id)) is None:
            job = self._alive[document_id] = RetryingJob(document_id, self)
        return job

    def wake(self, document_id: int) -> None:
        if (answering := self._answering.get(asyncio.current_task())) is not None:
            answering[1].add(self.of(document_id))
        else:
            self.of(document_id).wake()

    async def wake_undelivered(self) -> None:
        for document_id in await self.store.undelivered():
            self.wake(document_id)

    async def wake_failing(self, guild_id: int) -> None:
        for document_id in await self.store.open_in_guild(guild_id):
            if self.of(document_id).failures:
                self.wake(document_id)

    @contextmanager
    def answering(self, user: int) -> Iterator[None]:
        """The jobs that this task wakes meanwhile start at the end, so that nothing outruns the answer."""
        self._answering[task := asyncio.current_task()] = user, set()
        try:
            yield
        finally:
            for job in self._answering.pop(task)[1]:
                job.wake()


@dataclass(eq=False)
class RetryingJob(Generic[D, P]):
    """A job never overlaps itself. It runs again if it is woken meanwhile, and later if it fails.

    It lives for as long as it runs or waits in the outbox. The database marks a document whose job has
    not finished, so a crash only delays it.
    """

    id: int
    _jobs: Jobs[D, P]
    committed_revision: int = 0
    closed_by: int | None = None
    """This user's interaction closed the document, and its answer has told them so."""
    failures: int = 0
    work_failed: bool = False
    refused_with: int | None = None
    """This is Discord's error code, if it rejected one of the last messages."""
    _due: Due | None = None
    _running: asyncio.Task[None] | None = None

    def wake(self, due: Due = Due.NOTHING) -> None:
        self._due = max(due, self._due or Due.NOTHING)
        if self._running is None or self._running.done():
            self._running = self._jobs.background.spawn(self._run())

    async def until_idle(self) -> None:
        """Wait until everything is delivered, postponed or refused."""
        if self._running is not None and not self._running.done():
            await asyncio.wait([self._running])

    async def _run(self) -> None:
        while self._due is not None:
            await self._jobs.outbox.after_answers()
            due, self._due = self._due, None
            try:
                await self._attempt(Due.RETRY if self.failures else due)
            except Exception as error:
                self._log(error)
                self._retry()

    async def _attempt(self, due: Due) -> None:
        jobs = self._jobs
        if (document := await jobs.find(self.id)) is None:
            return self._done()
        self.work_failed = document.is_open and not await self._try_work(document)
        if self.committed_revision > document.revision:
            return None  # That commit has woken this job again, so the messages of both go out as one.
        postings = await jobs.store.postings(self.id)
        stored = jobs.store.postings_json.dump_json(postings)
        if (report := await jobs.deliver(document, postings, due, self.closed_by)) is None:
            return self._retry() if self.work_failed else None
        for error in report.errors:
            self._log(error)
        self.refused_with = next((code_of(error) for error in report.errors if is_refusal(error)), None)
        failed = self.work_failed or bool(report.errors)
        given_up = not document.is_open and self.failures >= _ATTEMPTS_ONCE_CLOSED
        if given_up or not (failed or report.postponed):
            if not document.is_open:
                jobs.let_go(document, postings)
            await jobs.store.save_postings(self.id, postings, document.revision)
            return self._done()
        if jobs.store.postings_json.dump_json(postings) != stored:
            await jobs.store.save_postings(self.id, postings)
        if report.postponed and not failed:
            return jobs.outbox.postpone(self.wake, report.postponed, report.times_postponed)
        return self._retry()

    async def _try_work(self, document: D) -> bool:
        """Return False if the work failed. That need not hold up the document's messages."""
        try:
            await self._jobs.work(document)
        except Exception as error:
            # A document that was erased meanwhile refuses the commit, which is no fault.
            if not isinstance(error, Refusal) or await self._jobs.find(self.id) is not None:
                self._log(error)
            return False
        return True

    def _retry(self) -> None:
        self._jobs.outbox.postpone(self.wake, Due.RETRY, self.failures)
        self.failures += 1

    def _done(self) -> None:
        self.failures = 0
        self._jobs.outbox.cancel(self.wake)

    def _log(self, error: BaseException) -> None:
        name = f"{self._jobs.noun} {self.id:x}"
        if isinstance(error, StorageError):
            log.warning("%s: the database failed, so it waits: %s", name, error)
        elif isinstance(error, (ChannelBlocked, *REQUEST_FAILURES)):
            level = logging.WARNING if is_refusal(error) else logging.INFO
            log.log(level, "%s: a message was not delivered: %s", name, describe(error))
        else:
            log.error("%s could not go on", name, exc_info=error)
