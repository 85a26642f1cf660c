"""The log holds no token and no hand."""

import ipaddress
import logging

import pytest
from pydantic import TypeAdapter, ValidationError

from bot.hosting.logs import DiscreetFormatter, start_logging
from tests.support.login_server import TOKEN
from tests.support.playing import move_by_dm, play_on

HAND = "Peachwood Sword"


def written(message, *arguments, error=None, logger="bot"):
    details = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(logger, logging.ERROR, "", 0, message, arguments, details)
    return DiscreetFormatter(TOKEN).format(record)


def test_tokens_are_struck_from_messages_and_errors():
    addresses = "/api/webhooks/42/aW50ZXJh_1/messages/@original and /api/interactions/7/aW50ZXJh_2/callback"
    text = written("%s %s", TOKEN, addresses, error=OSError(f"{addresses} {TOKEN}"))
    assert TOKEN not in text
    assert "aW50ZXJh" not in text
    assert text.count("/webhooks/42/[token]/messages") == 2


def test_an_error_shows_where_it_arose_and_not_what_it_quotes():
    def fail():
        try:
            TypeAdapter(list[int]).validate_python([HAND])
        except ValidationError as error:
            raise ExceptionGroup(HAND, [KeyError(HAND)]) from error

    with pytest.raises(ExceptionGroup) as caught:
        fail()
    text = written("It failed", error=caught.value)
    assert HAND not in text
    assert all(part in text for part in ("in fail", "KeyError", "ValidationError", "int_parsing"))


async def test_an_error_of_a_worker_keeps_its_frames(warm_workers):
    worker, *_ = warm_workers.values()
    with pytest.raises(ValueError, match=HAND) as caught:
        await worker.run(ipaddress.ip_address, HAND)
    text = written("The AI failed", error=caught.value)
    assert HAND not in text
    assert "in ip_address" in text


@pytest.mark.parametrize(
    ("logger", "message"),
    [
        ("asyncio", "Task exception was never retrieved\nfuture: <Task exception=KeyError(%r)>"),
        ("asyncio", "Exception in callback show(%r)"),
        ("discord.ui.view", "Ignoring exception in dynamic item callback for %r"),
        ("py.warnings", "UserWarning: Pydantic serializer warnings:\n input_value=%r"),
    ],
)
def test_libraries_do_not_get_to_quote_values(logger, message):
    text = written(message, HAND, logger=logger)
    assert HAND not in text
    assert message[:20] in text


@pytest.fixture
def restored_logging():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    yield
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.captureWarnings(False)
    for package in ("bot", "cogs", "engine"):
        logging.getLogger(package).setLevel(logging.NOTSET)


async def test_a_game_at_debug_level_logs_no_card(world, restored_logging, capsys):
    start_logging(logging.DEBUG, TOKEN)
    logging.getLogger("bot.anything").debug("debug is on")
    players = await world.begin(*world.people(2))
    table, _ = await play_on(world, dict.fromkeys(players, move_by_dm), until=lambda t: t.game.turn > 2)

    log = capsys.readouterr().err
    assert "debug is on" in log
    assert not [word for word in ('"players"', "token", *(card.id for card in table.cards)) if word in log]
