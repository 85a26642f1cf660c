"""These helpers read a club's tables and posts, and make its steps fail."""

import itertools
from contextlib import contextmanager

from bot.storage.database import Database, StorageError
from tests.support import payloads, simulator
from tests.support.sql import execute


async def tables(world):
    return [await world.core.tables.get(each) for (each,) in execute(world.database, "SELECT id FROM tables")]


async def seated(world):
    """List the people of every table that was ever opened, also those whom its clock has since replaced."""
    return sorted(sorted(seat.user for seat in table.seats if seat.user) for table in await tables(world))


def together(*groups):
    return sorted(sorted(person.id for person in group) for group in groups)


def posts(world, containing="", channel=None):
    """Discord's own lines about new threads have no buttons."""
    return [post for post in world.public(channel) if post.components and containing in payloads.text(post)]


def pinged(message):
    return set(simulator.pinged(message))


class Disk:
    """This stands for a kill: from one write on, nothing more is stored."""

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch
        self.has_failed = False

    @contextmanager
    def failing_after(self, writes):
        count, self.has_failed = itertools.count(), False

        def failing(method):
            def fail_or_write(database, *arguments):
                # The clock's own row would only repeat the cases.
                if "clock" not in str(arguments[:1]) and next(count) >= writes:
                    self.has_failed = True
                    raise StorageError("killed")
                return method(database, *arguments)

            return fail_or_write

        with self.monkeypatch.context() as patch:
            for name in ("write", "transaction"):
                patch.setattr(Database, name, failing(getattr(Database, name)))
            yield
