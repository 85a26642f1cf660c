"""The bot's life, from login to a clean close."""

import asyncio
import logging

from bot.application.client import Fadao
from bot.hosting.login import explained_failures
from bot.runtime.stopping import StopRequest

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.1


async def serve(client: Fadao, token: str, stop: StopRequest) -> None:
    """Returns once asked to stop. Raises `LoginProblem` if Discord refuses the bot or is out of reach."""
    async with client:
        running = asyncio.create_task(_log_in_and_listen(client, token))
        while not (stop.made or running.done()):
            await asyncio.wait([running], timeout=_POLL_SECONDS)
        if not stop.made:
            running.result()
            return
        log.info("Stopping")
        if client.is_ready():
            await client.close()
        # Before that there is no game to finish, and a login may hang for minutes.
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    log.info("Stopped")


async def _log_in_and_listen(client: Fadao, token: str) -> None:
    with explained_failures():
        await client.login(token)
        try:
            await client.connect()
        except AttributeError as error:
            # When its very first connection fails, discord.py tries to resume a socket that it never had.
            if client.ws is None and error.name == "sequence":
                raise ConnectionError("no connection to its gateway") from None
            raise
