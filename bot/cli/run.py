"""`fadao run`: the bot on Discord."""

import asyncio
import logging

import typer

TOKEN_STEPS = """\
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env, or in the environment.
To play without Discord, run `fadao demo`."""


def run() -> None:
    """Start the bot. Settings come from the environment or a .env file."""
    import discord

    from bot.client import Fadao
    from bot.settings import Settings

    settings = Settings()
    if settings.discord_token is None:
        typer.echo(f"DISCORD_TOKEN is not set. To get a token:\n{TOKEN_STEPS}", err=True)
        raise typer.Exit(1)
    discord.utils.setup_logging(level=logging.INFO)

    async def serve(token: str) -> None:
        async with Fadao(settings.fadao_database) as client:
            await client.start(token)

    try:
        asyncio.run(serve(settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        typer.echo(f"Discord refused DISCORD_TOKEN. To get a new token:\n{TOKEN_STEPS}", err=True)
        raise typer.Exit(1) from None
