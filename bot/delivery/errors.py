"""What Discord's error codes mean for a message."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

REQUEST_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)

CHANNEL_GONE = frozenset({10003, 10004})
TOKEN_DEAD = frozenset({10015, 50027})
CANNOT_DM = frozenset({50007, 50278, 10013})
DMS_TOO_FAST, QUARANTINED = 40003, 20026
NEW_DMS_REFUSED = frozenset({DMS_TOO_FAST, QUARANTINED})
"""These are about the bot, whoever the user is."""
SHUT_OUT = frozenset({50001, 50013, 160005})
"""No access, no permission, or a locked thread."""
TOO_LATE = frozenset({10062})
MESSAGE_GONE = frozenset({10008})
UPLOADS_LIMITED = frozenset({400001})
TOO_MANY_THREADS = frozenset({160006, 160007})
MEMBER_GONE = frozenset({10007, 10013})
"""No such member, or no such account any more."""
UNEDITABLE = frozenset({30046, 50083})
"""Too old, or in an archived thread, which a new message reopens. It can still be deleted."""
POST_ANEW = MESSAGE_GONE | UNEDITABLE


class ChannelBlocked(Exception):
    """The channel lacks a permission, so no request was made: refused requests count towards a ban."""


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_final(error: BaseException) -> bool:
    """Whether the same request would fail again."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


@contextmanager
def unless_final() -> Iterator[None]:
    """Give up on a request that would only fail again, and raise any other failure."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_final(error):
            raise


def is_refusal(error: BaseException) -> bool:
    """Whether Discord will not have the message, as AutoMod may not, although its place is still there."""
    return is_final(error) and code_of(error) not in CHANNEL_GONE | TOKEN_DEAD | TOO_LATE | MESSAGE_GONE


def describe(error: BaseException) -> str:
    """For the log. The text of a connection error can hold an address with an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
