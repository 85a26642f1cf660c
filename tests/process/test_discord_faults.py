"""Faults that only discord.py's real rate limiter and retries meet."""

from tests.loopback.faults import EDITS, RESET, Fault
from tests.loopback.party import Party, Way, moment, moment_of
from tests.loopback.waiting import until
from tests.process.ledger import was_acknowledged
from tests.process.secrecy import leaks
from tests.process.settling import settle
from tests.process.steps import assert_each_counted_once, begin, make_move


async def test_eight_quick_moves_while_edits_get_429_and_one_gets_500(discord, bot):
    party = Party(discord, [Way.HAND])
    ledger, drawn = await begin(bot, party), {}
    discord.watchers.append(lambda message, body: drawn.setdefault(message, []).append(moment(body)))
    discord.faults += [Fault(EDITS, 500, times=1), slow := Fault(EDITS, 429, retry_after=5)]

    moves = []
    while len(moves) < 8:
        tap = await make_move(party)
        moves += [tap] if was_acknowledged(tap) else []  # The others open the panel.
    await until(lambda: slow.hits, "an edit to be held up")
    assert "not delivered" not in bot.log, "the answers waited until an edit was given up"
    discord.faults.remove(slow)
    await settle(bot, [party])

    assert_each_counted_once(moves, bot, ledger)
    assert drawn[party.board][-1] == moment_of(party.board) == moment(moves[-1].answer)


async def test_failed_answers_and_cut_connections_count_once_and_log_no_secret(discord, bot):
    party = Party(discord, [Way.DM] * 2)
    ledger, moves = await begin(bot, party), []

    for fault in (
        Fault(("answer",), 500, times=1),
        Fault(("answer",), RESET, times=1),
        Fault(("answer",), RESET, times=1, carried_out=True),
    ):
        discord.faults[:] = [fault]
        moves.append(await make_move(party))
        assert fault.hits
    # The board is posted, but the bot never hears so: only the nonce keeps it from appearing twice.
    discord.faults[:] = [unheard := Fault(("post_message",), 500, times=1, carried_out=True)]
    while not unheard.hits:
        moves.append(await make_move(party))
        await settle(bot, [party])

    assert_each_counted_once(moves, bot, ledger)
    assert "An answer to an interaction failed" in bot.log
    assert not leaks(bot.log, discord)
    assert leaks(f"{bot.log}{moves[0].token}", discord)
    assert leaks(f"{bot.log}{moves[0].answer}", discord)
