"""These tests cover inviting people, tables for invited people only, and the open tables on home."""

import discord
import pytest

from bot.features.privacy.feature import PrivacyFeature
from bot.table import invitations, moves
from bot.table.lobby import call_host, remove
from bot.table.model import DAY, MINUTE, Person, Status
from bot.ui.screens.controls import Tap
from tests.support import payloads, simulator
from tests.support.finishing import answer, finish, idle
from tests.support.payloads import said, text


async def invite(host, *guests, **options):
    names = ("with", "with-2", "with-3", "with-4")
    return await host.slash(
        "start", **dict(zip(names, (guest.member for guest in guests), strict=False)), **options
    )


async def invite_screen(world, host):
    return answer(await host.tap(world.board(), Tap.INVITE))


def notices(world, person):
    """Return the public messages that ever notified them."""
    return {p["id"] for p in world.public_payloads if str(person.id) in [m["id"] for m in p["mentions"]]}


async def test_an_invitation_holds_a_seat_but_seats_nobody_and_sends_no_dm(world):
    host, yes, no, silent, stranger = world.people(5)

    await invite(host, yes, no, silent, ai=1)

    (lobby,) = world.public()
    assert set(simulator.pinged(lobby)) == {yes.id, no.id, silent.id}
    assert (await world.table()).players == [host.id]
    assert "held for invited people" in said(await stranger.slash("join"))
    assert "for someone else" in said(await stranger.tap(lobby, Tap.ACCEPT_INVITATION))
    await yes.tap(lobby, Tap.ACCEPT_INVITATION)
    await no.tap(lobby, Tap.DECLINE_INVITATION)
    assert "player3 declined" in text(lobby)
    await stranger.tap(lobby, Tap.JOIN)
    accept = payloads.custom_id(lobby, Tap.ACCEPT_INVITATION)
    await host.tap(lobby, Tap.START)

    assert "already begun" in said(await silent.tap_old(lobby, accept))
    assert (await finish(world, strategy=idle)).named == {host.id, yes.id, stranger.id}
    assert not no.dms + silent.dms


@pytest.mark.parametrize("death", ["withdrew", "expired", "declined"])
async def test_a_dead_invitation_starts_nothing_and_says_why(world, death):
    host, guest = world.people(2)
    await invite(host, guest, **{"invited-only": True})
    accept = payloads.custom_id(world.board(), Tap.ACCEPT_INVITATION)

    if death == "withdrew":
        await host.tap(await invite_screen(world, host), Tap.WITHDRAW_INVITATION)
    elif death == "declined":
        await guest.tap(world.board(), Tap.DECLINE_INVITATION)
    else:
        await world.restart(down_for=DAY)
        await world.wait(9 * MINUTE)
        assert (await world.table()).invited
        await world.wait(MINUTE + 5)

    assert death in said(await guest.tap_old(world.board(), accept))
    assert death in said(await guest.tap(world.board(), Tap.JOIN))
    table = await world.table()
    assert (table.status, table.players, table.free_seats) == (Status.LOBBY, [host.id], 4)


@pytest.mark.parametrize("order", [1, -1])
async def test_accepting_at_the_moment_of_withdrawal_has_one_outcome(world, order):
    host, guest = world.people(2)
    await invite(host, guest)
    taps = [
        (guest, world.board(), Tap.ACCEPT_INVITATION),
        (host, await invite_screen(world, host), Tap.WITHDRAW_INVITATION),
    ]

    results = {}
    for person, message, tap in taps[::order]:
        results[person] = simulator.emit_tap(world.env, person.id, message, payloads.custom_id(message, tap))
    await world.env.settle()

    seated = guest.id in (await world.table()).players
    assert ("no longer open" in said(results[host]), "withdrew" in said(results[guest])) == (
        seated,
        not seated,
    )


async def test_a_silent_person_who_is_invited_five_times_gets_one_notice_and_no_result(world):
    host, silent = world.people(2)
    for again in range(5):
        told = said(await invite(host, silent, ai=1))
        assert ("Not notified again" in told) == bool(again)
        await (world.wait(11 * MINUTE) if again % 2 else host.slash("leave"))
    await world.begin(host, ai=1)
    await finish(world, strategy=idle)

    assert (len(notices(world, silent)), silent.dms) == (1, [])
    assert await world.core.database.column("SELECT user_id FROM results") == [host.id]
    await world.wait(DAY)
    await invite(host, silent)
    assert simulator.pinged(world.board()) == [silent.id]


async def test_a_table_for_invited_people_is_made_by_buttons_and_its_rematch_stays_theirs(world):
    host, guest, stranger = world.people(3)
    await host.slash("start", pace="slow")
    await host.tap(await host.table_settings(), Tap.OPTION, "Invited only: off")
    screen = await invite_screen(world, host)

    await host.member.select(screen, [guest.member], custom_id=payloads.custom_id(screen, Tap.INVITE))

    assert simulator.pinged(world.board()) == [guest.id]
    assert "invited people only" in said(await stranger.tap(world.board(), Tap.JOIN))
    await guest.tap(world.board(), Tap.JOIN)
    assert host.id in simulator.pinged(world.board())
    await host.tap(await host.table_settings(), Tap.START)
    await finish(world, strategy=idle)
    await guest.tap(result := world.board(), Tap.REMATCH)
    assert "invited people only" in said(await stranger.tap(result, Tap.REMATCH))
    await host.tap(result, Tap.REMATCH)
    assert (await world.table()).players == [guest.id, host.id]


async def test_nobody_is_invited_who_could_not_come(world):
    host, guest, *others = world.people(4)
    hidden = world.guild.create_text_channel(
        "hidden", overwrites={guest.member: discord.PermissionOverwrite(view_channel=False)}
    )

    assert "cannot see" in said(await host.slash("start", hidden, **{"with": guest.member}))
    assert "own table" in said(await invite(host, host))
    assert "Free seats here: 2" in said(await invite(host, guest, *others, ai=2))
    assert not await world.core.tables.of_user(host.id)
    assert not (await world.core.players.get(guest.id)).invited_at


async def test_erasing_reaches_an_invitation(world):
    host, guest = world.people(2)
    await invite(host, guest)

    await world.core.feature(PrivacyFeature).erase_everywhere(guest.id)

    stored = str(
        await world.core.database.rows("SELECT document FROM tables UNION SELECT id FROM preferences")
    )
    assert str(guest.id) not in stored
    assert guest.member.name not in stored


async def test_a_removed_guest_is_told_once(world):
    host, guest, other = world.people(3)
    await host.slash("start")
    for person in (guest, other):
        await person.tap(world.board(), Tap.JOIN)

    await host.tap(await host.table_settings(), Tap.EDIT_AI, values=["1.remove"])

    assert "you were removed" in world.board().content
    assert simulator.pinged(world.board()) == [guest.id]
    await other.tap(world.board(), Tap.START)
    assert simulator.pinged(world.board()) == [host.id]


async def test_the_people_of_a_slow_lobby_are_told_when_it_expires(world):
    host, guest = world.people(2)
    await host.slash("start", pace="slow")
    await guest.tap(world.board(), Tap.JOIN)

    await world.wait(3 * DAY + 10)

    assert "lobby is closed" in text(world.board())
    assert set(simulator.pinged(world.board())) == {host.id, guest.id}


async def test_settings_from_an_earlier_moment_change_nothing_and_a_lobbys_old_switch_still_works(world):
    host = world.person("host")
    await host.slash("start")
    settings, table = await host.table_settings(), await world.table()
    await host.tap_old(world.board(), f"fadao:option:{table.id:x}:{table.step}:seat-bonus")

    await host.tap(settings, Tap.OPTION, "Turn clock: off")

    assert "earlier moment" in text(settings)
    assert (await world.table()).options == table.options.but(seat_bonus=True)
    await host.tap(settings, Tap.OPTION, "Turn clock: off")
    assert "3 minutes a turn" in text(world.board())


async def test_home_lists_only_the_tables_that_this_member_may_see_and_join(world):
    host, member, invited = world.people(3)
    unseen = {member.member: discord.PermissionOverwrite(view_channel=False)}
    for name, overwrites, options in [
        ("open", {}, {}),
        ("hidden", unseen, {}),
        ("full", {}, {"ai": 4}),
        ("friends", {}, {"with": invited.member, "invited-only": True}),
    ]:
        await host.slash("start", world.guild.create_text_channel(name, overwrites=overwrites), **options)

    def listed(message):
        return {item["label"] for _, item in payloads.controls(message, Tap.JOIN_LISTED)}

    theirs = answer(await invited.tap(answer(await invited.slash("home")), Tap.OPPONENTS))
    assert listed(theirs) == {"Join #open", "Join #hidden", "Join #friends"}
    home = answer(await member.slash("home"))
    assert listed(home) == {"Join #open"}
    assert "not known" in said(
        await member.tap_old(home, payloads.custom_id(theirs, Tap.JOIN_LISTED, "hidden"))
    )

    await member.tap(home, Tap.JOIN_LISTED)

    assert [table.place.channel_name for table in await world.core.tables.of_user(member.id)] == ["open"]
    assert not listed(answer(await member.slash("home")))


async def test_an_open_table_in_a_thread_of_its_own_goes_by_its_host(world):
    host, member = world.people(2)
    await host.slash("start", thread=True)

    home = answer(await member.slash("home"))

    assert f" · {host.member.name} · 1/5" in text(home)
    assert [item["label"] for _, item in payloads.controls(home, Tap.JOIN_LISTED)] == [
        f"Join {host.member.name}"
    ]


@pytest.mark.parametrize("then", ["invite", "remove", "call", "repost"])
async def test_a_lobby_message_that_is_overtaken_hands_its_mentions_on(world, then):
    host, seated, earlier, first, second = people = world.people(5)
    await invite(host, earlier)
    await seated.tap(world.board(), Tap.JOIN)
    table_id = (await world.table()).id
    who = {person: Person(person.id, person.member.name) for person in people}
    overtake, also = {
        "invite": (lambda table: invitations.invite(table, who[host], [who[second]], 1e12), [second]),
        "remove": (lambda table: remove(table, who[host], 1), [seated]),
        "call": (lambda table: call_host(table, who[seated]), [host]),
        "repost": (moves.repost, []),
    }[then]

    await world.core.tables.change(
        table_id,
        lambda table: overtake(invitations.invite(table, who[host], [who[first]], 1e12)),
    )
    await world.redraw(table_id)

    assert set(simulator.pinged(world.board())) == {person.id for person in (first, *also)}
    await world.core.tables.change(table_id, moves.repost)
    await world.redraw(table_id)
    assert not simulator.pinged(world.board())


async def test_a_threads_table_is_listed_if_its_parent_is_seen_and_it_is_not_private(world):
    host, member = world.people(2)
    unseen = {member.member: discord.PermissionOverwrite(view_channel=False)}
    hidden = world.guild.create_text_channel("hidden", overwrites=unseen)
    threads = [
        simulator.create_thread(world.env, world.channel, host),
        simulator.create_thread(world.env, hidden, host),
        simulator.create_thread(world.env, world.channel, host, discord.ChannelType.private_thread),
    ]
    for thread in threads:
        await host.slash("start", thread)

    async def listed(person):
        screen = answer(await person.tap(answer(await person.slash("home")), Tap.OPPONENTS))
        return [str(thread.id) in text(screen) for thread in threads]

    assert await listed(member) == [True, False, False]
    assert await listed(world.person("moderator", manage_threads=True)) == [True, True, True]
