"""These tests cover the daily deal."""

from datetime import date, timedelta

import engine
from bot.features.daily.feature import DailyFeature
from bot.features.daily.habit import Habit, Try
from bot.features.ratings.screens import daily_habit
from bot.table.model import Status, Verdict
from bot.ui.screens.controls import Control, Tap
from bot.ui.text import Language, words_in
from tests.support import deals, payloads, simulator
from tests.support.finishing import (
    answer,
    daily_table,
    finish,
    idle,
    in_dm,
    next_day,
    other_server,
    sensible,
    today,
)
from tests.support.playing import move_in_panel


async def play_daily(world, person, strategy=idle):
    panel = answer(await person.slash("daily"))
    return await finish(world, await daily_table(world, person), strategy), panel


async def count_tables(world):
    return (await world.core.database.column("SELECT count(*) FROM tables"))[0]


async def test_everyone_gets_the_same_private_deal_and_the_next_day_another(world, monkeypatch):
    ann, bo = world.people(2)
    assert not await world.core.database.rows("SELECT * FROM daily_deals")

    panel = answer(await ann.slash("daily"))
    first = await daily_table(world, ann)
    await world.restart()
    with monkeypatch.context() as upgrade:
        upgrade.setattr(deals, "easy_puzzle", None)
        await in_dm(bo, "daily")

    assert panel.ephemeral
    assert not world.public()
    assert engine.save((await daily_table(world, bo)).game) == engine.save(first.game)
    await next_day(world)
    await ann.tap(answer(await ann.slash("daily")), Tap.DAILY_ANEW)
    assert (await daily_table(world, ann)).game.seed != first.game.seed
    assert (await world.core.tables.get(first.id)).status is Status.ABANDONED


async def test_it_is_played_to_the_end_from_a_dm_and_then_joins_a_servers_table(world):
    ann = world.person("ann")
    panel = answer(await in_dm(ann, "daily"))
    assert not payloads.controls(panel, Tap.HINT)
    assert "Hints are off" in payloads.said(await in_dm(ann, "hint"))
    panel = answer(await in_dm(ann, "daily"))

    await move_in_panel(ann, panel)
    assert (await daily_table(world, ann)).play.actions
    await finish(world, await daily_table(world, ann), sensible)

    assert "This try is ranked" in payloads.text(panel)
    assert "The next deal comes <t:" in payloads.text(panel)
    assert not payloads.controls(panel, Tap.DAILY_TABLE) + payloads.controls(panel, Tap.REPLAY_AT)
    assert "Copy this to share it anywhere" in payloads.said(await ann.tap(panel, Tap.SHARE))
    assert payloads.controls(answer(await ann.slash("daily")), Tap.DAILY_TABLE)
    assert "🥇 **ann**" in payloads.said(await ann.slash("daily", standings=True))
    assert "Days in a row: 1" in payloads.said(await ann.slash("stats"))


async def test_one_try_across_servers_and_simultaneous_calls(world):
    ann = world.person("ann")
    abroad, channel = other_server(world, ann)

    calls = [simulator.emit_command(world.env, ann.id, c, "daily", {}) for c in (world.channel, channel)]
    await world.env.settle()

    assert all(call.acknowledged for call in calls)
    assert await count_tables(world) == 1
    assert "Your hand" in payloads.said(await ann.slash("daily"))
    await finish(world, await daily_table(world, ann), idle)
    assert "Not this time" in payloads.said(await abroad.slash("daily", channel))
    assert await count_tables(world) == 1


async def test_leaving_uses_the_try_up(world):
    ann = world.person("ann")
    await ann.slash("daily")
    await ann.tap((await ann.slash("leave")).response, Tap.STOP)

    assert "counts as used" in payloads.said(await ann.slash("daily"))
    assert "Not finished: 1" in payloads.said(await ann.slash("daily", standings=True))
    assert await count_tables(world) == 1


async def test_the_table_ranks_by_progress_then_turns_and_only_this_servers_players(world):
    lazy, twin, keen, watcher = (world.person(name) for name in ("lazy", "twin", "keen", "watcher"))
    merits = {}
    for person, strategy in ((lazy, idle), (twin, idle), (keen, sensible)):
        table, _ = await play_daily(world, person, strategy)
        merits[person.id] = (
            3 * (person is keen),
            -table.game.turn,
            engine.result(table.game).scores[0].total,
        )

    shown = answer(await watcher.slash("daily", standings=True)).embeds[0].description

    ranked = (await world.core.feature(DailyFeature).store.standings(world.guild.id, today(world))).ranked
    assert {entry.user: entry.merit for _, entry in ranked} == merits
    assert [line.split(" · ")[0] for line in shown.splitlines()] == ["🥇 keen", "🥈 lazy", "🥈 twin"]
    assert await world.core.feature(DailyFeature).store.try_of(watcher.id, today(world)) is None
    abroad, channel = other_server(world, watcher)
    assert "Nobody here" in payloads.said(await abroad.slash("daily", channel, standings=True))


async def test_neither_the_shared_result_nor_the_result_names_a_card(world):
    await world.pictures(on=True)
    ann = world.person("ann")
    table, panel = await play_daily(world, ann, sensible)

    await ann.tap(panel, Tap.SHARE)

    (shared,) = world.public()
    assert f"ann: {table.game.turn} turn" in shared.content
    assert [item["label"] for item in payloads.items(panel) if item.get("style") == 3] == ["Share"]
    assert not any((shared.embeds, shared.attachments))
    assert [control for control, _ in payloads.controls(shared)] == [Control(Tap.DAILY)]
    secrets = [str(table.game.seed), f"{table.game.seed:x}", f"{table.id:x}"]
    secrets += [card.names.english for card in table.cards]
    assert not [secret for secret in secrets if secret in shared.content + payloads.text(panel)]


async def test_a_deal_opens_only_to_its_player_and_only_when_its_day_is_over(world):
    ann, bo = world.people(2)
    table, panel = await play_daily(world, ann)
    anywhere = answer(await bo.slash("games"))

    async def tap(person, message, kind, argument="1"):
        return await person.tap_old(message, Control(kind, table.id, table.step, argument).custom_id)

    for kind in (Tap.REPLAY_AT, Tap.REPLAY, Tap.EXPORT, Tap.REVIEW):
        assert "still playing this deal" in payloads.said(await tap(ann, panel, kind))
        assert "No finished game" in payloads.said(await tap(bo, anywhere, kind))
    assert "not known here" in payloads.said(await tap(bo, anywhere, Tap.SHARE))
    assert "Round 1" not in payloads.said(await tap(bo, anywhere, Tap.LOOK, "log"))
    assert not await ann.suggestions("replay", "game")

    await next_day(world)

    assert "Replay · round 1" in payloads.said(await ann.slash("replay"))
    assert "No finished game" in payloads.said(await bo.slash("replay", game=f"g-{table.id:x}"))


async def test_a_finish_after_midnight_is_not_ranked(world):
    ann = world.person("ann")
    panel = answer(await ann.slash("daily"))
    table = await daily_table(world, ann)
    await next_day(world)

    table = await finish(world, table, idle)

    assert table.outcome.verdict is Verdict.LATE
    assert not (await world.core.feature(DailyFeature).store.standings(world.guild.id, table.mode.day)).ranked
    await ann.tap_old(panel, Control(Tap.SHARE, table.id).custom_id)
    assert "Not ranked" in world.board().content


def test_a_streak_counts_back_from_today_or_yesterday():
    day = date(2030, 1, 10)

    def streak(*days_ago):
        days = {day - timedelta(days=back) for back in days_ago}
        habit = Habit(day, Try.SOLVED if day in days else Try.UNUSED, days)
        return daily_habit(words_in(Language.ENGLISH), habit).split()[-1]

    assert [streak(0, 1, 3), streak(1, 2, 3), streak(2, 3)] == ["2.", "3.", "0."]


async def test_yesterdays_open_try_is_neither_dropped_nor_replaced_without_asking(world):
    ann = world.person("ann")
    await ann.slash("daily")
    earlier = await daily_table(world, ann)
    await next_day(world)

    question = answer(await ann.slash("daily"))

    assert "still open" in question.content
    assert await world.core.feature(DailyFeature).store.try_of(ann.id, today(world)) is None
    await ann.tap(question, Tap.HAND)
    assert payloads.table_controls(question)[0].table == earlier.id
    assert (await world.core.tables.get(earlier.id)).status is Status.PLAYING


async def test_a_result_is_shared_once_in_a_channel_and_has_no_medal(world):
    ann = world.person("ann")
    _, panel = await play_daily(world, ann, sensible)

    await ann.tap(panel, Tap.SHARE)
    await world.restart()
    again = answer(await ann.tap(panel, Tap.SHARE))

    assert len(world.public()) == 1
    assert again.ephemeral
    assert "🥇" not in payloads.text(panel)
    assert "Goal reached" in payloads.text(panel)
