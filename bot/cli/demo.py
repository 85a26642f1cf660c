"""`fadao demo` plays in a browser, with no token and no Discord."""

import asyncio
import importlib.util
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from bot.cli.operating import fail
from bot.cli.simulating import CardsFile, set_or_pool
from bot.ui.text import Language
from engine.ai import Level


def demo(
    ai: Annotated[int, typer.Option(min=0, max=4, help="How many AI players to seat.")] = 1,
    level: Annotated[Level, typer.Option(help="How well they play.")] = Level.NORMAL,
    language: Annotated[Language, typer.Option(case_sensitive=False)] = Language.ENGLISH,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="By default, any free port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the address in a browser.")] = True,
    cards: CardsFile = None,
) -> None:
    """Play against the AI in a browser, on a simulated Discord server. Needs no token."""
    if importlib.util.find_spec("simcord") is None:
        fail("The demo needs the `demo` extra. In a checkout: uv tool install '.[demo]'", status=1)
    own_cards = None if cards is None else set_or_pool(cards)
    import cogs
    from bot.demo.server import running_demo

    async def serve() -> None:
        async with running_demo(cogs.setup, ai, level, language, port, own_cards) as running:
            typer.echo(f"Play at {running.url}\nCtrl+C ends the demo.")
            if browser:
                await asyncio.to_thread(webbrowser.open, running.url)
            await running.keep_time()

    from simcord import SetupError

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve())
    except (OSError, SetupError) as error:
        fail(f"The demo could not start: {error}", status=1)
