"""Playing one move at a time."""

from bot.screens.controls import Tap
from tests.loopback.stored import stored_tables
from tests.loopback.waiting import until
from tests.process.ledger import Ledger, was_acknowledged
from tests.process.settling import settle


async def answer_to(tap):
    await until(lambda: tap.shown_at, "the answer to a tap")
    return tap


async def send_tap(party):
    return await until(party.act, "a message that offers a move")


async def make_move(party):
    """By DM, every tap is a move."""
    return await answer_to(await send_tap(party))


async def finish_turn(party):
    """By DM. Returns the taps."""
    taps = [await make_move(party)]
    while f"fadao:{Tap.END_TURN}:" in str(taps[-1].answer):
        taps.append(await make_move(party))
    return taps


async def begin(bot, party):
    """Start the bot, and a game through its lobby."""
    ledger = Ledger(party.discord)
    await bot.start()
    for _ in range(len(party.ways) + 1):  # The command, each guest's Join, and Start.
        await make_move(party)
    await settle(bot, [party])
    return ledger


def assert_each_counted_once(taps, bot, ledger):
    (table,) = stored_tables(bot.database)
    assert all(map(was_acknowledged, taps))
    assert len(table.play.actions) == len(taps)
    assert not ledger.discrepancies([table])
