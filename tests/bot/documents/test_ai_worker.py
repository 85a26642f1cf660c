import asyncio
import os
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from bot.documents import ai_worker
from bot.documents.ai_worker import AiWorker, TooHeavy
from engine import new_game, view
from engine.ai import Level, decide
from tests.bot.table.sitting import Sitting, people
from tests.engine.positions import CARDS

SEEN = view(new_game(2, 3)[0], 0)
STANDARD = Sitting(*people(2)).table
CUSTOM, ELSEWHERE = (STANDARD.but(cards=CARDS).with_place(guild_id=guild) for guild in (1, 2))
FOR_EVER = "while True: pass"


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr("pebble.CONSTS.term_timeout", 0.1)
    with closing(AiWorker()) as worker:
        yield worker


async def test_a_master_who_thinks_for_ever_holds_up_no_other_level(worker):
    endless = asyncio.create_task(worker.masters.run(time.sleep, 600))
    master = asyncio.create_task(worker.decide(STANDARD, Level.MASTER, SEEN, 1))
    for level in set(Level) - {Level.MASTER}:
        assert await worker.decide(STANDARD, level, SEEN, 1) == decide(level, SEEN, 1)
    assert not master.done()
    worker.close()
    await asyncio.gather(endless, master, return_exceptions=True)


@pytest.mark.skipif(os.name == "nt", reason="reads a POSIX priority")
async def test_masters_think_at_the_lowest_priority_in_a_process_that_ends_when_idle(worker, monkeypatch):
    monkeypatch.setattr(ai_worker, "IDLE_SECONDS", 0)
    first = await worker.masters.run(os.getpid)
    assert os.getpriority(os.PRIO_PROCESS, first) == 19

    assert await worker.decide(STANDARD, Level.MASTER, SEEN, 1) == decide(Level.MASTER, SEEN, 1)
    await asyncio.sleep(0.01)

    assert await worker.masters.run(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


@pytest.mark.parametrize("level", [Level.HARD, Level.MASTER])
async def test_tough_stands_in_for_a_worker_that_keeps_crashing(worker, level, monkeypatch, caplog):
    async def crash(*_):
        raise BrokenExecutor

    monkeypatch.setattr(ai_worker.Worker, "run", crash)
    assert await worker.decide(STANDARD, level, SEEN, 1) == decide(Level.TOUGH, SEEN, 1)
    assert "crashed twice" in caplog.text


async def test_a_custom_set_thinks_at_no_level_on_the_event_loop(worker, monkeypatch):
    expected = {level: decide(level, SEEN, 1) for level in Level}
    monkeypatch.setattr("engine.ai.players.STRATEGIES", {})  # Only this process loses them.
    assert {level: await worker.decide(CUSTOM, level, SEEN, 1) for level in Level} == expected


async def test_only_a_custom_set_sends_light_work_to_a_worker(worker):
    assert await worker.call_for(STANDARD, os.getpid) == os.getpid()
    assert await worker.call_for(CUSTOM, os.getpid) == await worker.shared.run(os.getpid)


async def test_an_endless_job_is_given_up_and_only_its_server_leaves_the_shared_worker(worker, monkeypatch):
    monkeypatch.setattr(ai_worker, "SLOW_JOB_SECONDS", 0.1)
    shared, heavy = await asyncio.gather(worker.shared.run(os.getpid), worker.heavy_sets.run(os.getpid))

    with pytest.raises(TooHeavy):
        await worker.run_for(CUSTOM, exec, FOR_EVER)

    places = [await worker.run_for(table, os.getpid) for table in (CUSTOM, ELSEWHERE, STANDARD)]
    assert places == [heavy, shared, shared]


async def test_other_servers_are_served_while_one_has_many_endless_jobs(worker, monkeypatch):
    monkeypatch.setattr(ai_worker, "SLOW_JOB_SECONDS", 3600)
    endless = [asyncio.create_task(worker.run_for(CUSTOM, exec, FOR_EVER)) for _ in range(50)]
    await asyncio.sleep(0)
    for table in (STANDARD, ELSEWHERE):
        assert await worker.decide(table, Level.HARD, SEEN, 1) == decide(Level.HARD, SEEN, 1)
    assert not any(job.done() for job in endless)
    for job in endless:
        job.cancel()
    await asyncio.gather(*endless, return_exceptions=True)
