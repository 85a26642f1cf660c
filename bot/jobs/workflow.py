"""A feature writes a `Workflow` to give its kind of activity work and public messages."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.documents.activities import Kind
from bot.table.model import Table
from bot.ui.screens.post import Post


class Workflow(ABC, Generic[Kind]):
    kind: type[Kind]

    @abstractmethod
    async def work(self, activity: Kind, /) -> None:
        """Do what the open activity calls for now, and commit that with `Activities.change`.

        It is called after every commit, its own included, and at each tick while the activity is due; never
        twice at once for one activity. If it raises or the bot is killed, it is called again. So commit an
        intention first (a table with its id), then carry it out in a way that can be repeated, and then
        commit that it is done.
        """

    @abstractmethod
    async def posts(self, activity: Kind, /) -> Sequence[Post]:
        """List the public messages that should exist now, oldest first.

        One that drops out unsent is never sent. Answer a tap on a post in private, and leave the post to
        be redrawn from the commit.
        """

    def table_begun(self, _table: Table, /) -> None:
        """Hear that a game was dealt at any table. A crash can lose this call, so do not rely on it."""
        return
