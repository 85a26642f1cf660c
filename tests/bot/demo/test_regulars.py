"""One visitor can try what takes a club."""

from bot.features.league.model import League, Stage
from bot.features.ratings.feature import RatingsFeature
from bot.table.model import Status
from bot.ui.screens.controls import Tap


async def games(client):
    """Return the visitor's running games."""
    tables = await client.world.bot.core.tables.of_user(client.world.people[0].id)
    return [table for table in tables if table.status is Status.PLAYING]


async def test_a_regular_accepts_an_invitation_plays_their_turns_and_agrees_to_pause(demo):
    async with demo(ai=0) as client:
        await client.post("send", text="/start with:@Weaver thread:true")
        (thread,) = client.world.channel.threads
        await client.tap(Tap.START, channel=thread.id)
        await client.post("send", text="/seat pause", channel=thread.id)

        (table,) = await games(client)
        assert {seat.name for seat in table.seats} == {"Taoist", "Weaver"}
        assert (table.active_seat.name, table.is_paused) == ("Taoist", True)


async def test_regulars_fill_the_queue_unless_they_are_quiet_and_the_table_s_thread_is_listed(demo):
    async with demo() as client:
        await client.post("presence")
        await client.post("send", text="/start queue:three-players pace:slow")
        await client.post("skip", seconds=60)
        assert not await games(client)

        await client.post("presence")
        await client.post("skip", seconds=60)

        (table,) = await games(client)
        state = await client.post("state", channel=table.channel_id)
        (thread,) = (each for each in state["channels"] if each["parent"])
        assert (len(table.players), thread["id"]) == (3, state["channel"])
        assert state["messages"][-1]["components"]


async def test_skipping_a_day_stops_at_a_night_s_check_in_and_start(demo):
    async with demo() as client:
        await client.post("send", text="/fadao-admin night when:in 5 hours zone:UTC")
        await client.tap(Tap.NIGHT_SAVE)

        await client.post("skip", seconds=86400)

        for regular in client.world.regulars:
            assert (
                await client.world.bot.core.feature(RatingsFeature).statistics.figures(
                    client.world.guild.id, regular.id
                )
            ).rated


async def test_a_league_fills_up_and_its_round_is_played(demo):
    async with demo() as client:
        await client.post("send", text="/fadao-admin league name:Cup")
        for tap in (Tap.OPEN_SIGN_UP, Tap.START_LEAGUE, Tap.START_LEAGUE):
            await client.tap(tap)

        await client.post("skip", seconds=10)

        (league,) = await client.world.bot.core.activities.of_user(League, client.world.regulars[0].id)
        assert (len(league.entrants), league.stage) == (5, Stage.RUNNING)
        assert not league.rounds[0].undecided
