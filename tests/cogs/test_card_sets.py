"""These tests cover `/fadao-admin cards`: a server's own card sets."""

from unittest import mock

import discord
import pytest

from bot.storage.server_sets import MOST_SETS_PER_SERVER
from bot.table.model import Status
from bot.ui.screens.controls import Control, Tap
from engine.cards import limits, parse_card_set, standard_set
from tests.bot.ui.text.catalogues import synced_command
from tests.engine.cards.example import EXAMPLE, edited
from tests.support import payloads, recorded, simulator
from tests.support.payloads import said, text
from tests.support.playing import move_by_dm, play_on

TEMPLE = parse_card_set(EXAMPLE)


@pytest.fixture
def manager(world):
    return world.person("manager", manage_guild=True)


async def cards(person, file=None, channel=None):
    """Return the one answer, which is private and leads on."""
    options = {} if file is None else {"file": ("set.toml", file.encode() if isinstance(file, str) else file)}
    result = await person.member.slash(channel or person.world.channel, "fadao-admin cards", **options)
    (answer,) = payloads.answers(result)
    assert answer.ephemeral
    assert payloads.controls(answer, Tap.HOME)
    return answer


async def names(world):
    return [each.name for each in await world.core.server_sets.listed(world.guild.id)]


async def remove(manager, shown):
    await manager.tap(shown, Tap.ASK_TO_REMOVE_SET)
    await manager.tap(shown, Tap.REMOVE_SET)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_an_upload_is_answered_with_its_sheet_and_can_be_played_from_there(world, manager, encoding):
    answer = await cards(manager, EXAMPLE.encode(encoding))

    assert "Small temple" in text(answer)
    assert [file.filename for file in answer.attachments] == ["cards.jpg"]
    await manager.tap(answer, Tap.PLAY_SET)
    assert (await world.table()).cards.digest == TEMPLE.digest


async def test_an_uploaded_pool_outlasts_a_restart_and_each_game_draws_from_it(world, manager):
    answer = await cards(manager, 'name = "Eight"\nextend = "hundred-ghosts"\nschools_per_game = 8')
    assert "draws 8 of its 9 schools" in text(answer)
    assert [file.filename for file in answer.attachments] == ["cards.jpg"]

    await world.restart()
    await manager.slash("start", cards="eight")
    table = await world.table()
    assert (len({entry.school for entry in table.cards.file.market} - {""}), table.standard) == (8, False)
    assert "Choose up to 8" in said(await manager.tap(await manager.table_settings(), Tap.SCHOOLS))


async def test_an_upload_that_fits_both_chinese_encodings_is_not_guessed_at(world, manager):
    assert "save it as UTF-8" in text(await cards(manager, EXAMPLE.encode("gb18030")))
    assert await names(world) == []


async def test_a_game_and_its_replay_outlive_the_link_a_replacement_and_the_removal(world, manager):
    await cards(manager, EXAMPLE)
    simulator.expire_attachments(world.env)
    players = await world.begin(*world.people(2), cards="small temple")

    replaced = await cards(manager, edited("power = 8", "power = 9"))
    assert "replaces" in text(replaced)
    assert await names(world) == ["Small temple"]
    await remove(manager, replaced)
    assert await names(world) == []
    await world.restart()

    table, _ = await play_on(world, dict.fromkeys(players, move_by_dm))
    assert (table.status, table.cards.digest, table.standard) == (Status.FINISHED, TEMPLE.digest, False)
    await world.restart()
    (replay,) = payloads.answers(await players[0].slash("replay"))
    (record,) = payloads.answers(await players[0].tap(replay, Tap.EXPORT))[0].attachments
    assert TEMPLE.digest.encode() in simulator.attached(world.env, record)
    assert "no card set" in said(await players[0].slash("start", cards="Small temple"))


async def test_an_upload_extends_a_set_of_the_server_and_then_stands_alone(world, manager):
    base = await cards(manager, EXAMPLE)
    await cards(manager, 'name = "Big temple"\nextend = "small temple"\n[[market]]\nid = "whisk"\npower = 9')
    await remove(manager, base)

    (suggestion, *_) = await manager.suggestions("start", "cards", "big")
    await manager.slash("start", cards=suggestion["value"])

    whole = edited("power = 8", "power = 9").replace("Small", "Big")
    assert (await world.table()).cards.digest == parse_card_set(whole).digest
    assert "there is no set" in text(await cards(manager, 'name = "Mine"\nextend = "test"'))


async def test_another_server_can_neither_see_play_extend_nor_remove_it(world, manager):
    await cards(manager, EXAMPLE)
    home, world.guild = world.guild, world.env.create_guild()
    world.channel = world.guild.create_text_channel("elsewhere")
    stranger = world.person("stranger", manage_guild=True)

    listing = await cards(stranger)
    assert "0 of 10" in text(listing)
    assert [each["value"] for each in await stranger.suggestions("start", "cards")] == [
        "standard",
        "ghost-festival",
        "hundred-ghosts",
        "test",
    ]
    assert "no card set" in said(await stranger.slash("start", cards="server/Small temple"))
    assert "there is no set" in text(await cards(stranger, 'name = "Mine"\nextend = "Small temple"'))
    for tap in (Tap.PLAY_SET, Tap.REMOVE_SET):
        result = await stranger.tap_old(listing, Control(tap, argument=TEMPLE.digest).custom_id)
        assert "replaced or removed" in said(result)
    world.guild = home
    assert await names(world) == ["Small temple"]


@pytest.mark.parametrize("name", ["Standard", "ＳＴＡＮＤＡＲＤ!", "test", "Test Cards"])
async def test_it_cannot_take_the_name_of_a_shipped_set_or_the_host_s(world, manager, name):
    assert "one of the bot's sets" in text(await cards(manager, f'name = "{name}"\nextend = "standard"'))
    assert await names(world) == []


async def test_a_lookalike_is_marked_as_the_server_s_and_is_not_the_standard_set(world, manager):
    await cards(manager, 'name = "Standard (standard)"\nextend = "standard"')

    own, standard, *_ = await manager.suggestions("start", "cards")
    assert own["name"] == "Standard (standard) · this server's"
    await manager.slash("start", cards=standard["name"])
    assert (await world.table()).cards.digest == standard_set().digest
    await manager.slash("start", other := world.guild.create_text_channel("other"), cards=own["name"])
    assert not (await world.table(other)).standard


async def test_discord_is_told_to_keep_the_command_for_managers_in_servers(world):
    admin = await synced_command(world, "fadao-admin")

    assert int(admin["default_member_permissions"]) == discord.Permissions(manage_guild=True).value
    assert admin["contexts"] == [0]


async def test_whoever_gets_past_discord_without_manage_server_is_refused(world, manager):
    await cards(manager, EXAMPLE)
    member = world.person("member", manage_messages=True)
    simulator.open_to_everyone(world.env, "fadao-admin")

    refusal = await cards(member, edited("Small", "Other"))
    assert "Manage Server" in text(refusal)
    for tap in (Tap.SETS, Tap.SHOW_SET, Tap.ASK_TO_REMOVE_SET, Tap.REMOVE_SET):
        result = await member.tap_old(
            refusal, Control(tap, argument=TEMPLE.digest).custom_id, [TEMPLE.digest]
        )
        assert "Manage Server" in said(result)
    assert await names(world) == ["Small temple"]


async def test_a_file_too_large_is_not_fetched_and_a_dead_link_is_explained(world, manager):
    simulator.before_interactions(world.env, lambda _: simulator.expire_attachments(world.env))

    assert "at most 256 KB" in text(await cards(manager, b"#" * (limits.FILE_BYTES + 1)))
    assert "did not hand over" in text(await cards(manager, EXAMPLE))


async def test_a_full_server_can_replace_a_set_but_not_add_one(world, manager):
    for number in range(MOST_SETS_PER_SERVER):
        await world.core.server_sets.add(world.guild.id, parse_card_set(edited("Small", str(number))), None)

    assert "can keep 10" in text(await cards(manager, EXAMPLE))
    assert "replaces" in text(await cards(manager, edited("Small temple", "3 TEMPLE")))
    assert len(await names(world)) == 10
    assert "3 TEMPLE" in await names(world)


async def test_errors_stay_text_fit_a_phone_and_change_nothing(world, manager):
    await cards(manager, EXAMPLE)
    broken = '"**@everyone** `/fadao stop`" = 1\n' + EXAMPLE.replace("stack", "stapel" * 9)

    answer = await cards(manager, broken)

    assert "\\*\\*\\@\u200beveryone\\*\\*\\_\\`/fadao" in answer.embeds[0].description
    assert "ghost card 1 (Trickster), stapel" in text(answer)
    assert len(text(answer)) < 700
    assert await world.core.server_sets.pinned(world.guild.id) == {"Small temple": TEMPLE.json}


async def test_the_list_leads_to_each_sheet_and_mentions_each_root_by_its_own_id(world, manager):
    await cards(manager, edited("Small temple", "# 1'); --"))
    listing = await cards(manager)
    (menu,) = [item for _, item in payloads.controls(listing, Tap.SHOW_SET)]

    (shown,) = payloads.answers(
        await manager.tap(listing, Tap.SHOW_SET, values=[menu["options"][0]["value"]])
    )

    fadao, admin = [(await synced_command(world, name))["id"] for name in ("fadao", "fadao-admin")]
    assert "\\# 1'); --\n" in listing.embeds[0].description
    assert f"</fadao-admin cards:{admin}>" in listing.embeds[0].description
    assert f"</fadao start:{fadao}>" in shown.embeds[0].description
    assert shown.attachments


async def test_a_server_whose_uploads_are_limited_gets_the_answer_without_the_sheet(
    world, manager, monkeypatch
):
    def refuse(_route):
        raise discord.Forbidden(mock.Mock(status=403), {"code": 400001, "message": "Uploads are limited"})

    simulator.intercept_uploads(monkeypatch, refuse)

    answer = await cards(manager, EXAMPLE)

    assert "Added" in text(answer)
    assert not answer.attachments


async def test_a_set_stored_in_database_format_4_can_be_played(world):
    people, channels = await recorded.revive(world, 4)

    await people["first"].slash("start", channels["finished"], cards="house rules")

    assert len((await world.table(channels["finished"])).cards) == len(standard_set()) - 1


@pytest.mark.parametrize("removed_by", ["this release", "an earlier one"])
async def test_a_default_set_that_was_removed_is_only_added_by_a_new_upload(world, manager, removed_by):
    shown = await cards(manager, EXAMPLE)
    await world.core.servers.change(world.guild.id, cards="server/Small temple")
    if removed_by == "this release":
        await remove(manager, shown)
    else:
        await world.core.server_sets.remove(world.guild.id, TEMPLE.digest)

    await cards(manager, EXAMPLE)
    await manager.slash("start")

    assert (await names(world), (await world.table()).standard) == (["Small temple"], True)


async def test_a_default_set_stays_the_default_when_it_is_replaced(world, manager):
    await cards(manager, EXAMPLE)
    await world.core.servers.change(world.guild.id, cards="server/Small temple")
    await cards(manager, edited("power = 8", "power = 9"))
    await manager.slash("start")
    assert (await world.table()).cards.name == "Small temple"
