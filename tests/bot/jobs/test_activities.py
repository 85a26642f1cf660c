"""An activity's work and posts follow its commits, its due time and its tables, whatever fails between."""

from typing import ClassVar

import pytest

from bot.app import FEATURES
from bot.core import Feature
from bot.documents.activity import Activity
from bot.documents.activity_store import ActivityStore
from bot.features.privacy.feature import PrivacyFeature
from bot.jobs.workflow import Workflow
from bot.storage.database import StorageError
from bot.table.model import Status
from bot.ui.screens.post import Lifetime, Post
from bot.ui.screens.screen import Screen
from tests.support.nonces import honour_nonces
from tests.support.sql import execute


class Raffle(Activity):
    kind: ClassVar[str] = "raffle"
    channel_id: int
    people: tuple[int, ...] = ()
    draw_at: float | None = None
    table: int | None = None
    drawn: bool = False

    @property
    def named(self):
        return self.people

    @property
    def due(self):
        return None if self.drawn else self.draw_at

    @property
    def awaited(self):
        return [] if self.drawn or self.table is None else [self.table]

    def without(self, user):
        return self.but(people=tuple(each for each in self.people if each != user))


class RaffleWorkflow(Workflow):
    kind = Raffle

    def __init__(self, core):
        self.core = core

    async def work(self, raffle):
        ended = raffle.awaited and not (await self.core.tables.get(raffle.table)).is_open
        if ended or (raffle.due is not None and raffle.due <= self.core.wall_clock()):
            await self.core.activities.change(Raffle, raffle.id, lambda r: r.but(drawn=True))

    async def posts(self, raffle):
        if raffle.drawn:
            return [
                Post("drawn", raffle.channel_id, Screen(f"drawn of {len(raffle.people)}"), Lifetime.NOTICE)
            ]
        return [Post("list", raffle.channel_id, Screen(f"{len(raffle.people)} in"), Lifetime.PASSING)]


class RaffleFeature(Feature):
    workflows: ClassVar = {Raffle: RaffleWorkflow}


@pytest.fixture
async def raffle(world, monkeypatch):
    monkeypatch.setattr("bot.client.FEATURES", (*FEATURES, RaffleFeature))
    await world.restart()

    async def change(**changes):
        await world.core.activities.open(Raffle(id=7, guild_id=world.guild.id, channel_id=world.channel.id))
        await world.core.activities.change(Raffle, 7, lambda r: r.but(**changes))
        await world.core.background.drain(30)

    return change


def shown(world):
    return [message.content for message in world.public()]


async def test_a_post_is_edited_and_then_gives_way_when_the_time_comes(world, raffle):
    await raffle(draw_at=world.core.wall_clock() + 600)
    await raffle(people=(1, 2))
    await world.wait(590)
    assert shown(world) == ["2 in"]
    await world.restart(down_for=60)
    await world.wait(5)
    await raffle(people=(1, 2, 3))
    assert shown(world) == ["drawn of 2"]
    assert not await world.core.activities.store.undelivered()


@pytest.mark.parametrize(("down_for", "left"), [(0, "1 in"), (120, "drawn of 0")])
async def test_a_post_that_was_sent_but_not_recorded_is_neither_doubled_nor_left_behind(
    world, raffle, monkeypatch, down_for, left
):
    honour_nonces(monkeypatch)
    save = ActivityStore.save_postings

    async def fail(store, activity_id, postings, *delivered):
        if postings["list"].message_id:
            raise StorageError
        await save(store, activity_id, postings, *delivered)

    with monkeypatch.context() as patch:
        patch.setattr(ActivityStore, "save_postings", fail)
        await raffle(draw_at=world.core.wall_clock() + 100)
    assert shown(world) == ["0 in"]
    await world.restart(down_for=down_for)
    await world.wait(5)
    await raffle(people=(1,))
    assert shown(world) == [left]


async def test_a_refused_post_is_tried_again(world, raffle):
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013, times=2)
    await raffle()
    for _ in range(3):
        await world.wait(20)
    assert shown(world) == ["0 in"]


async def test_the_end_of_an_awaited_table_makes_it_due(world, raffle):
    other = world.guild.create_text_channel("other")
    await world.person("host").slash("start", other)
    table = await world.table(other)
    await raffle(table=table.id)
    await world.wait(5)
    assert shown(world) == ["0 in"]
    await world.core.tables.change(table.id, lambda t: t.closed(Status.STOPPED))
    await world.wait(5)
    assert shown(world) == ["drawn of 0"]


async def test_erasing_reaches_it_even_if_it_is_damaged(world, raffle):
    await raffle(people=(1, 2))
    await world.core.feature(PrivacyFeature).erase_everywhere(1)
    await world.core.background.drain(30)
    assert (await world.core.activities.get(Raffle, 7)).people == (2,)
    execute(world.database, "UPDATE activities SET document = '{\"people\": [2]'")
    await world.core.feature(PrivacyFeature).erase_everywhere(2)
    assert execute(world.database, "SELECT id FROM activities UNION SELECT user_id FROM activity_users") == []
