"""This posts, edits and deletes the public messages of a queue, a game night or a league."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.delivery.errors import (
    CHANNEL_GONE,
    NEVER_SENT,
    REQUEST_FAILURES,
    ChannelBlocked,
    code_of,
    unless_final,
)
from bot.delivery.messages import Messages
from bot.delivery.permissions import lacking_in
from bot.delivery.report import DeliveryReport
from bot.documents.activity import Activity
from bot.documents.activity_store import ActivityStore
from bot.storage.postings import Posted
from bot.ui.screens.post import Lifetime, Post
from bot.ui.screens.screen import Screen

_NONCE_SECONDS = 120
"""Discord recognises a repeated message for a few minutes, and surely for this long."""


@dataclass
class Posts:
    _store: ActivityStore
    _messages: Messages

    async def deliver(
        self, activity: Activity, posts: Sequence[Post], postings: dict[str, Posted]
    ) -> DeliveryReport:
        """Send what is due, and update `postings`. One channel's trouble holds up no other's posts."""
        report = DeliveryReport()
        wanted = {post.name: post for post in posts}
        for name in [*wanted, *(postings.keys() - wanted.keys())]:
            try:
                if name in wanted:
                    await self._show(activity, wanted[name], postings)
                else:
                    await self._retire(activity, name, postings[name])
                    del postings[name]
            except (ChannelBlocked, *REQUEST_FAILURES) as error:
                if code_of(error) in CHANNEL_GONE:
                    report.lost_channels.add(wanted[name].channel_id)
                else:
                    report.errors.append(error)
        return report

    async def _show(self, activity: Activity, post: Post, postings: dict[str, Posted]) -> None:
        client, posted, screen = self._messages.client, postings.get(post.name), post.screen
        if posted and posted.message_id and (post.life is Lifetime.NOTICE or posted.digest == post.digest):
            return
        if post.dispensable and posted and self._messages.wall_clock() >= posted.first_tried + _NONCE_SECONDS:
            return
        self._messages.require_access(post.channel_id)
        if lacking_in(client, post.channel_id, pictures=True):
            screen = screen.without_picture()
        if posted is None or not posted.message_id:
            posted = await self._post(activity, post, screen, postings)
        if posted.digest == post.digest:
            return
        message = self._messages.of(posted.channel_id, posted.message_id)
        if not await message.try_to_show(screen) and activity.is_open:
            posted.replaces, posted.message_id, posted.digest = posted.message_id, 0, post.digest
            await self._post(activity, post, replace(screen, ping=(), ping_role=None), postings)
        posted.digest = post.digest

    async def _post(
        self, activity: Activity, post: Post, screen: Screen, postings: dict[str, Posted]
    ) -> Posted:
        """The attempt is stored first: a repeat of it returns the first message, as it was drawn then."""
        save = partial(self._store.save_postings, activity.id, postings)
        new = Posted(
            channel_id=post.channel_id,
            digest=post.digest,
            passing=post.life is Lifetime.PASSING,
            first_tried=self._messages.wall_clock(),
        )
        posted = postings.setdefault(post.name, new)
        await save()
        identity = _identity(activity, post.name, posted)
        try:
            message = await self._messages.post(post.channel_id, screen, identity)
        except NEVER_SENT:
            if posted is new:  # This failure says nothing about an earlier attempt.
                del postings[post.name]
                await save()
            raise
        posted.channel_id, posted.message_id = post.channel_id, message.id
        await save()  # Save at once, since Discord remembers a nonce for only a few minutes.
        return posted

    async def _retire(self, activity: Activity, name: str, posted: Posted) -> None:
        channel_id, message_id = posted.channel_id, posted.message_id
        if not posted.passing:
            self._messages.forget(self._messages.of(channel_id, message_id))
            return
        with unless_final():
            if not message_id:
                # It may have arrived just before a crash, and only a repeat can tell which message it is.
                identity = _identity(activity, name, posted)
                message_id = (await self._messages.post(channel_id, Screen("…"), identity)).id
            await self._messages.retire(channel_id, message_id)


def _identity(activity: Activity, name: str, posted: Posted) -> str:
    return f"{activity.id}:{name}:{posted.replaces}"
