"""Faults that only discord.py's real rate limiter and retries meet."""

from bot.screens.controls import Tap
from tests.loopback.faults import EDITS, RESET, Fault
from tests.loopback.party import Party, Way, moment, moment_of
from tests.loopback.waiting import until
from tests.process.ledger import was_acknowledged
from tests.process.secrecy import leaks
from tests.process.settling import loose_ends, settle
from tests.process.steps import answer_to, assert_each_counted_once, begin, finish_turn, make_move


async def test_eight_quick_moves_while_edits_get_429_and_one_gets_500(discord, bot):
    party = Party(discord, [Way.HAND])
    ledger = await begin(bot, party)
    discord.faults += [Fault(EDITS, 500, times=1), slow := Fault(EDITS, 429, retry_after=5)]

    moves = []
    while len(moves) < 8:
        tap = await make_move(party)
        moves += [tap] if was_acknowledged(tap) else []  # The others open the panel.
    await until(lambda: slow.hits, "an edit to be held up")
    assert "not delivered" not in bot.log, "the answers waited until an edit was given up"
    discord.faults.remove(slow)
    await until(lambda: moment_of(party.board) == moment(moves[-1].answer), "the newest board")
    assert await bot.stop() == 0  # Any older edit that was still to come has now landed.

    assert not loose_ends(bot.database, [party])
    assert_each_counted_once(moves, bot, ledger)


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
    moves += await finish_turn(party)
    await settle(bot, [party])

    assert unheard.hits
    assert_each_counted_once(moves, bot, ledger)
    assert "An answer to an interaction failed" in bot.log
    assert not leaks(bot.log, discord)
    assert leaks(f"{bot.log}{moves[0].token}", discord)
    assert leaks(f"{bot.log}{moves[0].answer}", discord)


async def test_an_answer_that_lands_after_the_next_board_does_not_revive_the_old_one(discord, bot):
    party = Party(discord, [Way.BOARD] * 2)
    await begin(bot, party)
    first_board = party.board

    def next_press():
        press = party.next_press()
        return (
            press and (f":{Tap.END_TURN}:" not in press.custom_id or press.message is first_board) and press
        )

    while f":{Tap.END_TURN}:" not in (press := await until(next_press, "a move")).custom_id:
        await answer_to(discord.tap(*press))
    # A double tap: the first answer fails and is sent again, while the second brings the next board.
    discord.faults.append(failure := Fault(("answer",), 500, times=1))
    late = discord.tap(*press)
    await until(lambda: failure.hits, "the first answer")
    await answer_to(discord.repeat(late))
    await answer_to(late)

    assert await bot.stop() == 0
    assert party.board is not first_board
    assert not loose_ends(bot.database, [party])
    assert first_board in party.channel.seen_by(), "its recap is gone"
