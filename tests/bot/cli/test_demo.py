"""These tests cover `fadao demo --cards`."""

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo.server import Demo


@pytest.fixture
def tables(monkeypatch, shared_workers):
    """The demo begins its game and ends there, leaving the table in this list."""
    found = []

    async def begin(demo):
        world = demo.world
        await world.command(world.people[0], world.channel, "fadao start", {})
        found.append(await world.bot.core.tables.in_channel(world.channel.id))

    monkeypatch.setattr(Demo, "keep_time", begin)
    return found


def run_demo(folder, text):
    (folder / "mine.toml").write_text(text, encoding="utf-8")
    return CliRunner().invoke(app, ["demo", "--no-browser", "--cards", str(folder / "mine.toml")])


def test_the_game_has_the_cards_of_the_file_even_if_they_keep_the_standard_name(tmp_path, tables):
    result = run_demo(
        tmp_path, 'name = "Standard"\nextend = "standard"\n[[starter]]\nid = "gourd"\npower = 6'
    )

    assert result.exit_code == 0, result.output
    assert tables[0].game.cards.by_id("gourd").power == 6


def test_a_broken_file_is_explained_and_nothing_starts(tmp_path, tables):
    result = run_demo(tmp_path, 'name = "Mine"\nextend = "standart"')

    assert (result.exit_code, tables) == (2, [])
    assert 'did you mean "standard"?' in result.output
