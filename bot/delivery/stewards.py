"""After an activity's commit, and when it is due: do its work, then bring its messages up to date."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from bot.club.activity import Activity
from bot.delivery.boards import ChannelBlocked
from bot.delivery.errors import (
    CHANNEL_GONE,
    POST_ANEW,
    REQUEST_FAILURES,
    SHUT_OUT,
    code_of,
    describe,
    is_final,
)
from bot.delivery.messages import Messages
from bot.delivery.outbox import Due
from bot.delivery.permissions import lacking_in
from bot.runtime.background import Background
from bot.services.activities import Activities, Kind
from bot.storage.club import Posted
from bot.storage.database import StorageError
from bot.ui.screens.post import Life, Post

log = logging.getLogger(__name__)

_ATTEMPTS_ONCE_CLOSED = 12


class Steward(ABC, Generic[Kind]):
    """Acts for one kind of activity. A cog hands it to `app.stewards.add` in `cog_load`."""

    kind: type[Kind]

    @abstractmethod
    async def work(self, activity: Kind) -> None:
        """Do what the open activity calls for now, and commit that with `Activities.change`.

        It is called after every commit, its own included, and at each tick while the activity is due; never
        twice at once for one activity. If it raises or the bot is killed, it is called again. So commit an
        intention first (a table with its id), then carry it out in a way that can be repeated, and then
        commit that it is done.
        """

    @abstractmethod
    async def posts(self, activity: Kind) -> Sequence[Post]:
        """The public messages that should exist now, oldest first. One that drops out unsent is never sent.

        Answer a tap on one in private, and leave the post to be redrawn from the commit.
        """


class Stewards:
    def __init__(self, activities: Activities, messages: Messages, background: Background) -> None:
        self.activities = activities
        self.messages = messages
        self.background = background
        self.by_kind: dict[str, Steward[Any]] = {}
        self.unfinished: dict[int, _Errand] = {}

    def add(self, steward: Steward[Any]) -> None:
        self.by_kind[steward.kind.kind] = steward
        self.activities.store.kinds[steward.kind.kind] = steward.kind

    def wake(self, activity_id: int) -> None:
        self.unfinished.setdefault(activity_id, _Errand(self, activity_id)).wake()

    async def wake_undelivered(self) -> None:
        for activity_id in await self.activities.store.undelivered():
            self.wake(activity_id)

    async def wake_due(self) -> None:
        for activity_id in await self.activities.store.due(self.messages.wall_clock()):
            # Work that failed keeps its own, slower pace.
            if (errand := self.unfinished.get(activity_id)) is None or not errand.work_failed:
                self.wake(activity_id)


@dataclass(eq=False)
class _Errand:
    """One activity's, until all is done and delivered."""

    _stewards: Stewards
    _activity_id: int
    work_failed: bool = False
    _failures: int = 0
    _wanted: bool = False
    _running: bool = False

    def wake(self, _due: Due = Due.NOTHING) -> None:
        self._wanted = True
        if not self._running:
            self._running = True
            self._stewards.background.spawn(self._run())

    async def _run(self) -> None:
        outbox, done = self._stewards.messages.outbox, False
        while self._wanted:
            await outbox.after_answers()
            self._wanted = False
            try:
                done = await self._reconcile()
            except Exception as error:
                done = False
                self._report(error)
        self._running = False
        if done:
            outbox.cancel(self.wake)
            del self._stewards.unfinished[self._activity_id]
        else:
            outbox.postpone(self.wake, Due.RETRY, self._failures)
            self._failures += 1

    async def _reconcile(self) -> bool:
        store = self._stewards.activities.store
        if (activity := await store.load(self._activity_id)) is None:
            return True
        steward, self.work_failed = self._stewards.by_kind[activity.kind], False
        try:
            if activity.is_open:
                await steward.work(activity)
        except Exception as error:
            self.work_failed = True
            self._report(error)
        if (latest := await store.load(activity.id)) is None or latest.revision != activity.revision:
            return False  # That commit has woken us again, so its messages and these go out as one.
        postings = await store.postings(activity.id)
        done = await self._deliver(activity, await steward.posts(activity), postings) and not self.work_failed
        done = done or (not activity.is_open and self._failures >= _ATTEMPTS_ONCE_CLOSED)
        await store.save_postings(activity.id, postings, activity.revision if done else 0)
        return done

    async def _deliver(self, activity: Activity, posts: Sequence[Post], postings: dict[str, Posted]) -> bool:
        """One channel's trouble holds up no other's posts."""
        done, wanted = True, {post.name: post for post in posts}
        for name in [*wanted, *(postings.keys() - wanted.keys())]:
            try:
                if name in wanted:
                    await self._show(activity, wanted[name], postings)
                else:
                    await self._retire(postings[name])
                    del postings[name]
            except (ChannelBlocked, *REQUEST_FAILURES) as error:
                if code_of(error) in CHANNEL_GONE:
                    await self._lose_channel(activity, wanted[name].channel_id)
                elif code_of(error) in SHUT_OUT and self._was_removed(activity):
                    await self._stewards.activities.close_all(activity.guild_id)
                else:
                    done = False
                    self._report(error)
        return done

    async def _show(self, activity: Activity, post: Post, postings: dict[str, Posted]) -> None:
        messages, posted, screen = self._stewards.messages, postings.get(post.name), post.screen
        if posted and posted.message_id and (post.life is Life.NOTICE or posted.digest == post.digest):
            return
        if lacking_in(messages.client, post.channel_id, pictures=False):
            raise ChannelBlocked
        if lacking_in(messages.client, post.channel_id, pictures=True):
            screen = screen.without_picture()
        if posted is None or not posted.message_id:
            posted = await self._post(activity, replace(post, screen=screen), post.digest, postings)
        if posted.digest == post.digest:
            return
        try:
            await messages.of(posted.channel_id, posted.message_id).show(screen)
        except REQUEST_FAILURES as error:
            if code_of(error) not in POST_ANEW:
                raise
            if activity.is_open:
                posted.replaces, posted.message_id, posted.digest = posted.message_id, 0, post.digest
                await self._post(
                    activity,
                    replace(post, screen=replace(screen, ping=(), ping_role=None)),
                    post.digest,
                    postings,
                )
        posted.digest = post.digest

    async def _post(self, activity: Activity, post: Post, digest: str, postings: dict[str, Posted]) -> Posted:
        """The attempt is stored first: a repeat of it returns the first message, as it was drawn then."""
        save = partial(self._stewards.activities.store.save_postings, activity.id, postings)
        new = Posted(channel_id=post.channel_id, digest=digest, passing=post.life is Life.PASSING)
        posted = postings.setdefault(post.name, new)
        await save()
        identity = f"{activity.id}:{post.name}:{posted.replaces}"
        message = await self._stewards.messages.post(post.channel_id, post.screen, identity)
        posted.channel_id, posted.message_id = post.channel_id, message.id
        await save()  # At once, since Discord remembers a nonce for only a few minutes.
        return posted

    async def _retire(self, posted: Posted) -> None:
        message = self._stewards.messages.of(posted.channel_id, posted.message_id)
        try:
            if posted.passing and posted.message_id:
                await message.delete()
        except REQUEST_FAILURES as error:
            if not is_final(error):
                raise
        self._stewards.messages.forget(message)

    async def _lose_channel(self, activity: Activity, channel_id: int) -> None:
        await self._stewards.activities.change(
            type(activity), activity.id, lambda current: current.without_channel(channel_id)
        )

    def _was_removed(self, activity: Activity) -> bool:
        """From its server while the bot was down, of which no event tells."""
        return activity.is_open and self._stewards.messages.client.get_guild(activity.guild_id) is None

    def _report(self, error: Exception) -> None:
        if isinstance(error, StorageError):
            log.warning("Activity %x: the database failed, so it waits: %s", self._activity_id, error)
        elif isinstance(error, (ChannelBlocked, *REQUEST_FAILURES)):
            log.info("Activity %x: a request failed: %s", self._activity_id, describe(error))
        else:
            log.error("Activity %x could not go on", self._activity_id, exc_info=error)
