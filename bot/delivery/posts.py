"""The public messages of a queue, a game night or a league: posting, editing and deleting them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.delivery.errors import (
    CHANNEL_GONE,
    POST_ANEW,
    REQUEST_FAILURES,
    ChannelBlocked,
    code_of,
    is_final,
)
from bot.delivery.messages import Messages
from bot.delivery.permissions import lacking_in
from bot.documents.activities import Activities
from bot.documents.activity import Activity
from bot.documents.activity_store import Posted
from bot.ui.screens.post import Life, Post
from bot.ui.screens.screen import Screen


@dataclass
class Posts:
    _activities: Activities
    _messages: Messages

    async def deliver(
        self, activity: Activity, posts: Sequence[Post], postings: dict[str, Posted]
    ) -> list[Exception]:
        """Updates `postings`, and returns what failed. One channel's trouble holds up no other's posts."""
        errors: list[Exception] = []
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
                    await self._activities.lose_channel(activity.guild_id, wanted[name].channel_id)
                else:
                    errors.append(error)
        return errors

    async def _show(self, activity: Activity, post: Post, postings: dict[str, Posted]) -> None:
        client, posted, screen = self._messages.client, postings.get(post.name), post.screen
        if posted and posted.message_id and (post.life is Life.NOTICE or posted.digest == post.digest):
            return
        if lacking_in(client, post.channel_id, pictures=False):
            raise ChannelBlocked
        if lacking_in(client, post.channel_id, pictures=True):
            screen = screen.without_picture()
        if posted is None or not posted.message_id:
            posted = await self._post(activity, post, screen, postings)
        if posted.digest == post.digest:
            return
        try:
            await self._messages.of(posted.channel_id, posted.message_id).show(screen)
        except REQUEST_FAILURES as error:
            if code_of(error) not in POST_ANEW:
                raise
            if activity.is_open:
                posted.replaces, posted.message_id, posted.digest = posted.message_id, 0, post.digest
                await self._post(activity, post, replace(screen, ping=(), ping_role=None), postings)
        posted.digest = post.digest

    async def _post(
        self, activity: Activity, post: Post, screen: Screen, postings: dict[str, Posted]
    ) -> Posted:
        """The attempt is stored first: a repeat of it returns the first message, as it was drawn then."""
        save = partial(self._activities.store.save_postings, activity.id, postings)
        new = Posted(channel_id=post.channel_id, digest=post.digest, passing=post.life is Life.PASSING)
        posted = postings.setdefault(post.name, new)
        await save()
        message = await self._messages.post(post.channel_id, screen, _identity(activity, post.name, posted))
        posted.channel_id, posted.message_id = post.channel_id, message.id
        await save()  # At once, since Discord remembers a nonce for only a few minutes.
        return posted

    async def _retire(self, activity: Activity, name: str, posted: Posted) -> None:
        message = self._messages.of(posted.channel_id, posted.message_id)
        try:
            if posted.passing and not posted.message_id:
                # It may have arrived just before a crash, and only a repeat can tell which message it is.
                message = await self._messages.post(
                    posted.channel_id, Screen("…"), _identity(activity, name, posted)
                )
            if posted.passing:
                await message.delete()
        except REQUEST_FAILURES as error:
            if not is_final(error):
                raise
        self._messages.forget(message)


def _identity(activity: Activity, name: str, posted: Posted) -> str:
    return f"{activity.id}:{name}:{posted.replaces}"
