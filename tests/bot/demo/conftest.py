from contextlib import asynccontextmanager

import aiohttp
import pytest

import cogs
from bot.demo.server import running_demo
from bot.ui.text import Language
from engine.ai import Level


class Client:
    """This makes the page's requests."""

    def __init__(self, demo, session):
        self.world = demo.world
        self.url = demo.url
        self.session = session

    async def post(self, name, **body):
        """Return the answer, or the text of a refusal."""
        async with self.session.post(f"/api/{name}", json=body) as response:
            assert response.status in (200, 400)
            return await (response.json() if response.ok else response.text())

    async def tap(self, tap, **where):
        message, item = [
            (message, item)
            for message in (await self.post("state", **where))["messages"]
            for row in message["components"]
            for item in row["components"]
            if item.get("custom_id", "").startswith(f"fadao:{tap}:")
        ][-1]
        return await self.post("tap", message=message["id"], control=item["custom_id"], **where)

    async def table(self):
        return await self.world.bot.core.tables.in_channel(self.world.channel.id)


@pytest.fixture
def demo(shared_workers, seeded_secrets):
    """This is entered by the test itself, since simcord must start and stop in one task."""

    @asynccontextmanager
    async def running(language=Language.ENGLISH, ai=1):
        async with (
            running_demo(cogs.setup, ai, Level.EASY, language, None) as demo,
            aiohttp.ClientSession(demo.url) as session,
        ):
            yield Client(demo, session)

    return running
