"""An event's failure is an error, unless a stop has closed the database under it."""

import logging

import pytest

from tests.support.loopback.waiting import until
from tests.support.world import World


@pytest.mark.parametrize(("stopped", "level"), [(False, logging.ERROR), (True, logging.DEBUG)])
async def test_an_event_that_fails_is_an_error_only_while_the_database_is_open(
    tmp_path, caplog, stopped, level
):
    caplog.set_level(logging.DEBUG, "bot.client")
    async with World(tmp_path / "fadao.db").bot as bot:
        await bot.setup_hook()

        @bot.listen()
        async def on_something():
            await bot.core.database.rows("SELECT ?", [1, "one value too many"])

        if stopped:
            await bot.core.close()
        caplog.clear()
        bot.dispatch("something")
        await until(lambda: caplog.records, "the failure")

    assert [record.levelno for record in caplog.records] == [level]
