"""These tests cover a game on a machine that can reach Discord only through its proxy."""

import socket

from tests.e2e.process.settling import settle
from tests.e2e.process.steps import make_move
from tests.support.loopback.party import Party, Way
from tests.support.loopback.redirect import PORT_VARIABLE
from tests.support.loopback.seeding import store_games
from tests.support.proxy_server import ProxyServer


async def test_the_gateway_and_every_kind_of_request_take_the_proxy(discord, bot):
    party = Party(discord, [Way.HAND, Way.DM])
    await store_games(bot.database, [party])
    async with ProxyServer(discord.port, "me:open-sesame") as proxy:
        with socket.socket() as dead_end:
            # Nothing listens here, so a request that skips the proxy is refused.
            dead_end.bind(("127.0.0.1", 0))
            bot.settings = {
                PORT_VARIABLE: str(dead_end.getsockname()[1]),
                "HTTPS_PROXY": f"http://me:open-sesame@127.0.0.1:{proxy.port}",
                "FADAO_LOG_LEVEL": "DEBUG",
            }
            await bot.start()
            kinds = {"answer", "edit_with_token", "post_message", "open_dm"}
            await settle(bot, [party])
            for _ in range(40):
                await make_move(party)
                if kinds <= set(discord.requests):
                    break
            assert await bot.stop() == 0

    assert kinds <= set(discord.requests)
    assert "ClientConnectorError" not in bot.log
    assert "sesame" not in bot.log
