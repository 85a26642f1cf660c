import os

import discord
import pytest
import yarl
from typer.testing import CliRunner

from bot.cli import app
from tests.support import recorded
from tests.support.login_server import LoginServer


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Give an empty folder to start in, and none of the developer's own settings."""
    for name in list(os.environ):
        if name.upper().startswith(("FADAO", "DISCORD")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    folder = tmp_path / "法 驾#?"[: 4 if os.name == "nt" else None]
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
async def portal(monkeypatch):
    """This stands where Discord would, for this process too."""
    async with LoginServer() as portal:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{portal.port}/api")
        gateway = yarl.URL(f"ws://127.0.0.1:{portal.port}/gateway")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        yield portal


@pytest.fixture
def fadao(home, portal):
    return lambda *arguments: CliRunner().invoke(app, [str(a) for a in arguments], catch_exceptions=False)


@pytest.fixture
def database(home):
    """Put a database with games in it, in the first format, where the default settings look for it."""
    return recorded.build_database(1, home / "fadao.db")
