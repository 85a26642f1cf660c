import sys

import pytest

from tests.e2e.process.secrecy import leaks
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import LoopbackDiscord
from tests.support.loopback.waiting import PATIENCE_SECONDS


@pytest.fixture
async def discord():
    """Three seconds would time the machine. These tests assert order; the load benchmark holds the limit."""
    async with LoopbackDiscord(answer_seconds=PATIENCE_SECONDS) as discord:
        yield discord


@pytest.fixture
def bot(discord, tmp_path):
    """Not yet started. Fails the test on an error or a secret in its log."""
    if sys.platform != "linux":
        pytest.skip("needs signals and /proc")
    with BotProcess(discord, tmp_path) as bot:
        yield bot
    assert not leaks(bot.log, discord)
    assert " ERROR " not in bot.log, bot.log
