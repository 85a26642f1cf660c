"""Logging in to Discord, and what to tell the operator when that fails."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and choose New Application, or the one you have.
  2. Under Bot, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder, or in the environment.
To play without Discord, run `fadao demo`."""
NO_TOKEN = f"DISCORD_TOKEN is not set. To get a token:\n{TOKEN_STEPS}"

_REFUSED = f"Discord refused DISCORD_TOKEN. To get a new token:\n{TOKEN_STEPS}"
_GATEWAY_BAD_TOKEN = 4004
_CHECK_SECONDS = 45

# The bot has no voice, so that its libraries are missing is no news.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class LoginProblem(Exception):
    """The message is for the operator."""


class TokenRefused(LoginProblem):
    """Trying again will not help."""


@contextmanager
def explained_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenRefused(_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == _GATEWAY_BAD_TOKEN:
            raise TokenRefused(_REFUSED) from None
        raise LoginProblem(f"Discord closed the connection with code {error.code}.") from None
    except discord.HTTPException as error:
        raise _http_problem(error) from None
    except (OSError, aiohttp.ClientError, discord.GatewayNotFound) as error:
        cause = str(error) or "no answer in time"
        advice = "Check this machine's network, and https://discordstatus.com."
        raise LoginProblem(f"Discord cannot be reached ({cause}). {advice}") from None


def _http_problem(error: discord.HTTPException) -> LoginProblem:
    if error.status == 401:
        return TokenRefused(_REFUSED)
    if error.status >= 500:
        return LoginProblem(f"Discord is down (HTTP {error.status}). See https://discordstatus.com.")
    if error.status == 429:
        return LoginProblem("Discord is blocking this address for too many requests. Try again in an hour.")
    if error.code:
        return LoginProblem(f"Discord refused a request (HTTP {error.status}): {error.text}")
    return LoginProblem(
        f"Discord cannot be reached (HTTP {error.status}). Is a proxy or firewall in the way?"
    )


async def application_of(token: str) -> discord.AppInfo:
    """Try the token without the gateway, so that it neither disturbs a running bot nor counts as a login."""
    with explained_failures():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(client.login(token), _CHECK_SECONDS)
            assert client.application is not None
            return client.application
