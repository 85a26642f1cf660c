"""Where every tap and command comes in, and where a flood is turned away at the least cost to others."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.app import App
from bot.delivery.errors import REQUEST_FAILURES
from bot.delivery.payload import payload
from bot.interactions.context import Visit
from bot.ui.screens.next_steps import notice_screen
from bot.ui.text import Language, words_in


async def receive(
    app: App, interaction: discord.Interaction, handler: Callable[[Visit], Awaitable[None]]
) -> None:
    if app.flood_gate.admit(interaction.user.id):
        await Visit(app, interaction).run(handler)
        return
    # No `Visit`, whose answer would hold back other tables' messages and be sent again if it failed.
    await app.outbox.after_answers()
    with suppress(*REQUEST_FAILURES):
        words = words_in(Language.of_locale(interaction.locale))
        refusal = payload(notice_screen(words, words("refuse-flood")), None, with_picture=False)
        await interaction.response.send_message(ephemeral=True, **refusal)
