from tests.e2e.process.settling import settle
from tests.e2e.process.steps import (
    answer_to,
    assert_each_counted_once,
    begin,
    finish_turn,
    make_move,
    send_tap,
)
from tests.support.loopback.party import Party, Way
from tests.support.loopback.waiting import until


async def test_play_goes_on_after_a_resumed_session_and_after_a_new_one(discord, bot):
    party, gateway = Party(discord, [Way.DM] * 2), discord.gateway
    ledger, taps = await begin(bot, party), []

    for interrupt in (gateway.ask_to_reconnect, gateway.cut):
        taps.append(await make_move(party))
        await until(party.next_press, "the next move to be offered")
        interrupt()
        taps.append(await answer_to(await send_tap(party)))  # This is sent while the bot is away.
    assert (gateway.identifies, gateway.resumes) == (1, 2)

    gateway.cut(resumable=False)
    await until(lambda: gateway.identifies == 2, "a new session")
    taps += await finish_turn(party)

    await settle(bot, [party])
    assert_each_counted_once(taps, bot, ledger)
