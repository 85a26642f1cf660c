"""Past deals can be played, and count for nothing."""

from datetime import timedelta

import engine
from bot.features.daily.feature import DailyFeature
from bot.features.daily.store import Deal
from bot.ui.screens.controls import Control, Tap
from tests.support import payloads, simulator
from tests.support.deals import easy_puzzle
from tests.support.erasing import erase, traces
from tests.support.finishing import answer, daily_table, finish, idle, next_day, today
from tests.support.sql import execute


async def past_deals(person):
    page = answer(await person.slash("home"))
    await person.tap(page, Tap.MORE)
    await person.tap(page, Tap.PAST_DEALS)
    return page


def offered(page):
    return [
        option["value"] for _, menu in payloads.controls(page, Tap.PAST_DEAL) for option in menu["options"]
    ]


async def test_a_past_deal_is_the_same_deal_and_changes_no_streak_or_table(world):
    ann, day = world.person("annabel"), today(world)
    await ann.slash("daily")
    original = await daily_table(world, ann)
    await finish(world, original, idle)
    assert "none yet" in payloads.text(await past_deals(ann))
    await next_day(world)
    counted = ("daily_tries", "daily_entries", "finished_games")
    before = [execute(world.database, f"SELECT * FROM {name}") for name in counted]

    panel = answer(await ann.tap(await past_deals(ann), Tap.PAST_DEAL, values=[day]))
    assert "not ranked" in payloads.text(panel)
    await world.restart()
    panel = answer(await ann.tap(await past_deals(ann), Tap.PAST_DEAL, values=[day]))
    (table,) = await world.core.tables.of_user(ann.id)
    assert engine.save(table.game) == engine.save(original.game)
    await finish(world, table)

    assert "Goal reached" in payloads.text(panel)
    assert not payloads.controls(panel, Tap.SHARE)
    assert [execute(world.database, f"SELECT * FROM {name}") for name in counted] == before
    assert not world.public()
    await ann.tap(panel, Tap.PAST_DEAL, "Try again")
    assert [again.id != table.id for again in await world.core.tables.of_user(ann.id)] == [True]
    await erase(ann)
    assert not traces(world, ann)


async def test_only_deals_whose_day_is_over_are_offered_or_dealt(world):
    ann, days = world.person("ann"), [today(world) + timedelta(days=ahead) for ahead in range(1, -10, -1)]
    for day in days:
        await world.core.feature(DailyFeature).store.keep_deal(day, Deal(1, easy_puzzle()))

    page = await past_deals(ann)
    first = offered(page)
    await ann.tap(page, Tap.PAST_DEALS, "Next")

    assert first + offered(page) == [str(day) for day in days[2:]]
    for day in (*days[:2], days[-1] - timedelta(days=1)):
        await ann.tap_old(page, Control(Tap.PAST_DEAL, argument=str(day)).custom_id)
    assert not await world.core.tables.of_user(ann.id)


async def test_a_doubled_tap_opens_one_try(world):
    ann, day = world.person("ann"), today(world) - timedelta(days=1)
    await world.core.feature(DailyFeature).store.keep_deal(day, Deal(1, easy_puzzle()))
    page, button = await past_deals(ann), Control(Tap.PAST_DEAL, argument=str(day)).custom_id

    for _ in range(2):
        simulator.emit_tap(world.env, ann.id, page, button, None)
    await world.env.settle()

    assert len(await world.core.tables.of_user(ann.id)) == 1
