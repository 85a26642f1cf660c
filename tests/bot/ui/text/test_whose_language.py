"""The board speaks its game's language; what is private speaks its reader's."""

import pytest

from bot.ui.screens.controls import Tap
from tests.support import payloads

MARKET = {"en": "Public area", "zh-CN": "公共牌区", "zh-TW": "公共牌區"}
GUIDE_SYMBOLS = {"en": "Symbols", "zh-CN": "图标", "zh-TW": "圖示"}
GOURD_OR_COIN = {"en": ("Gourd", "Coin"), "zh-CN": ("宝葫芦", "铜钱"), "zh-TW": ("寶葫蘆", "銅錢")}


def board_languages(world):
    return [language for language, word in MARKET.items() if word in payloads.text(world.board())]


def hand_languages(panel):
    """Any five of the starter cards include a gourd or a coin."""
    text = payloads.text(panel)
    return [language for language, names in GOURD_OR_COIN.items() if any(name in text for name in names)]


async def reply_languages(person):
    text = payloads.said(await person.tap(person.world.board(), Tap.GUIDE))
    return [language for language, word in GUIDE_SYMBOLS.items() if word in text]


@pytest.mark.parametrize(
    ("server", "options", "expected"),
    [("zh-CN", {}, "zh-CN"), ("zh-CN", {"language": "zh-TW"}, "zh-TW")],
)
async def test_the_board_is_in_the_chosen_language_or_else_the_servers(world, server, options, expected):
    host = world.person("host")
    world.locales.update({"server": server, host.id: "zh-TW" if expected != "zh-TW" else "en-GB"})
    await world.begin(host, **options)
    assert board_languages(world) == [expected]


@pytest.mark.parametrize("by_play_button", [False, True])
async def test_in_an_ordinary_server_a_game_takes_its_hosts_language(world, by_play_button):
    host = world.person("host")
    world.locales[host.id] = "zh-CN"
    if by_play_button:
        await host.tap((await host.slash("home")).response, Tap.PLAY)
    else:
        await host.slash("start")
    assert (await world.table()).options.language == "zh-CN"


@pytest.mark.parametrize(("chosen", "expected"), [("zh-TW", "zh-TW"), ("en", "en"), ("auto", "zh-CN")])
async def test_a_server_can_choose_the_language_of_its_games(world, chosen, expected):
    owner, host = world.person("owner", manage_guild=True), world.person("host")
    world.locales[host.id] = "zh-CN"
    settings = (await owner.slash("settings")).response
    _, (_, menu) = [found for found in payloads.controls(settings, Tap.SETTING) if "options" in found[1]]
    for value in ("zh-TW", chosen):
        await owner.use(settings, menu["custom_id"], [value])

    own_settings = (await host.slash("settings")).response
    assert "管理服务器" in payloads.said(await host.tap_old(own_settings, menu["custom_id"], ["zh-CN"]))
    await host.tap((await host.slash("home")).response, Tap.PLAY)

    assert (await world.table()).options.language == expected


async def test_each_player_is_addressed_in_their_own_discord_language(world):
    people = dict(zip(("en", "zh-CN", "zh-TW"), world.people(3), strict=True))
    world.locales.update({"server": "zh-CN", people["zh-CN"].id: "zh-CN", people["zh-TW"].id: "zh-TW"})
    await world.begin(*people.values())
    for language, person in people.items():
        assert hand_languages(person.dms[-1]) == [language]
        assert hand_languages(await person.open_panel()) == [language]
        assert await reply_languages(person) == [language]
    assert board_languages(world) == ["zh-CN"]


async def test_the_setting_overrides_discord_until_it_is_set_back(world):
    player = world.person("player")
    world.locales[player.id] = "zh-CN"
    await world.begin(player)
    for chosen, expected in (("zh-TW", "zh-TW"), ("en", "en"), ("auto", "zh-CN")):
        (settings,) = payloads.answers(await player.slash("settings"))
        await player.tap(settings, Tap.SETTING, values=[chosen])
        assert hand_languages(player.dms[-1]) == [expected]
        assert await reply_languages(player) == [expected]
        assert board_languages(world) == ["zh-CN"]
