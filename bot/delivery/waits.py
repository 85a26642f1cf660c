"""After some answers, discord.py would wait and repeat a request. These hooks make it fail instead.

These are aiohttp trace hooks, so they see an answer before discord.py does.
"""

import aiohttp
import discord

from bot.delivery.errors import UNEDITABLE

_LONGEST_WAIT_SECONDS = 15


async def repeat_no_thread(
    _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    """The thread may have been made all the same, and discord.py would ask for another without looking."""
    if request.method == "POST" and request.url.name == "threads" and request.response.status >= 500:
        request.response.close()
        raise aiohttp.ClientError


async def hold_no_message(
    _session: aiohttp.ClientSession, _context: object, request: aiohttp.TraceRequestEndParams
) -> None:
    """Fail a message that is told to wait for long, since the rest of its table would wait with it.

    The cap on editing old messages arrives as a 429 too. Such a message is posted anew at once.
    """
    response = request.response
    is_message = "Authorization" in request.headers and "messages" in request.url.parts
    if not is_message or response.status != 429 or response.content_type != "application/json":
        return
    body = await response.json()
    too_long = body.get("retry_after", 0) > _LONGEST_WAIT_SECONDS or body.get("code") in UNEDITABLE
    if too_long and not body.get("global"):
        raise discord.HTTPException(response, body)
