"""The yardstick is a discord.py bot that answers a tap with one durable SQLite write and one button."""

import asyncio
import os

import aiosqlite
import discord

from tests.support.loopback.redirect import redirect


async def main() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    async with aiosqlite.connect(os.environ["FADAO_DATABASE"], isolation_level=None) as database:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (id INTEGER PRIMARY KEY)"
        )

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            await database.execute_fetchall("INSERT INTO taps VALUES (?)", (interaction.id,))
            view = discord.ui.View().add_item(discord.ui.Button(label="Tap", custom_id="tap"))
            view.stop()
            await interaction.response.edit_message(content=f"Tap {interaction.id}", view=view)

        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    redirect()
    asyncio.run(main())
