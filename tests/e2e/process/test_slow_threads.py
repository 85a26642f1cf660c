"""These tests cover threads under a rate limit, which discord.py learns from the headers and sleeps out."""

from bot.table.model import Options, Seat
from bot.table.threads import begun, thread_table
from engine import standard_set
from tests.support.loopback.limits import Limit
from tests.support.loopback.party import moment_of
from tests.support.loopback.seeding import table_store
from tests.support.loopback.waiting import until


def threads_with_boards(discord):
    return [thread for thread in discord.threads.all if any(map(moment_of, thread.seen_by()))]


async def test_the_last_thread_allowed_gets_its_lobby_and_the_next_host_is_told_to_wait(discord, bot):
    discord.route_limits.by_route["make_thread"] = Limit(3, 3600)
    channel = discord.add_channel()
    await bot.start()

    for number in (1, 2, 3):
        command = discord.slash(discord.add_user(f"Host {number}"), channel, "start", thread=True)
        await until(lambda command=command: "Your table is open" in "".join(command.notices), "the link")
    await until(lambda: len(threads_with_boards(discord)) == 3, "three lobbies")
    fourth = discord.slash(discord.add_user("Host 4"), channel, "start", thread=True)
    await until(lambda: fourth.notices, "a word to the fourth host")

    assert "its thread is on its way" in fourth.notices[0]
    assert discord.requests["make_thread"] == 3


async def test_tables_that_the_bot_seated_share_one_notice_until_their_threads_come(discord, bot):
    discord.route_limits.by_route["make_thread"] = Limit(2, 4)
    channel, seen = discord.add_channel(), []
    discord.watchers.append(lambda message, _: message.channel is channel and seen.append(message.content))
    async with table_store(bot.database) as store:
        for number in range(1, 5):
            seated = [Seat(user=discord.add_user(name).id, name=name) for name in ("Ann", "Bo")]
            place = {"guild_id": channel.guild_id, "parent_id": channel.id, "name": "Round 1"}
            table = thread_table(number, **place, seated=seated, options=Options(), cards=standard_set())
            await store.insert(begun(table))

    await bot.start()
    await until(lambda: len(threads_with_boards(discord)) == 4 and not channel.seen_by(), "the tables")

    (notice,) = seen
    assert "waiting for their threads" in notice
    assert len(discord.threads.all) == 4
