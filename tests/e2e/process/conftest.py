import sys

import aiohttp
import pytest

from tests.e2e.process.secrecy import leaks
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE_SECONDS


@pytest.fixture
async def discord():
    """Three seconds would time the machine. These tests assert order; the load benchmark holds the limit."""
    async with LoopbackDiscord(answer_seconds=PATIENCE_SECONDS, speed=20, limits_dms=False) as discord:
        yield discord


@pytest.fixture
async def session(discord):
    """Open a session for requests to the stand-in with the bot's token."""
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}/api/", headers=headers) as session:
        yield session


@pytest.fixture
def ask(session):
    """Return the JSON of a request's answer."""

    async def request(method, path, **body):
        async with session.request(method, path, json=body) as response:
            return await response.json()

    return request


@pytest.fixture
def bot(discord, tmp_path):
    """The bot is not yet started. Fail the test on an error or a secret in its log."""
    if sys.platform != "linux":
        pytest.skip("needs signals and /proc")
    with BotProcess(discord, tmp_path) as bot:
        yield bot
    assert not leaks(bot.log, discord)
    assert " ERROR " not in bot.log, bot.log
