"""These sets group Discord's error codes by what they mean for a message."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

REQUEST_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
NEVER_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
"""No connection was made, so Discord cannot have the request."""

CHANNEL_GONE = frozenset({10003, 10004})
TOKEN_DEAD = frozenset({10015, 50027})
CANNOT_DM = frozenset({50007, 50278, 10013})
DMS_TOO_FAST, QUARANTINED = 40003, 20026
NEW_DMS_REFUSED = frozenset({DMS_TOO_FAST, QUARANTINED})
"""These are about the bot, whoever the user is."""
SHUT_OUT = frozenset({50001, 50013, 160005})
"""The bot has no access or no permission, or the thread is locked."""
TOO_LATE = frozenset({10062})
MESSAGE_GONE = frozenset({10008})
UPLOADS_LIMITED = frozenset({400001})
TOO_MANY_THREADS = frozenset({160006, 160007})
MEMBER_GONE = frozenset({10007, 10013})
"""The user is not a member, or their account is gone."""
UNEDITABLE = frozenset({30046, 50083})
"""The message is too old to edit, or is in an archived thread. It can still be deleted."""
POST_ANEW = MESSAGE_GONE | UNEDITABLE


class ChannelBlocked(Exception):
    """The channel lacks a permission, so no request was made: refused requests count towards a ban."""


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_final(error: BaseException) -> bool:
    """Say whether the same request would fail again."""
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
    """Say whether Discord rejected the message itself, as AutoMod may, although its channel still exists."""
    return is_final(error) and code_of(error) not in CHANNEL_GONE | TOKEN_DEAD | TOO_LATE | MESSAGE_GONE


def describe(error: BaseException) -> str:
    """Describe an error for the log without its text, which could hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
