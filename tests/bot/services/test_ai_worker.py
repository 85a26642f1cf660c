import asyncio
import os
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from bot.services import ai_worker
from bot.services.ai_worker import AiWorker
from engine import new_game, view
from engine.ai import Level, decide

SEEN = view(new_game(2, 3)[0], 0)


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr("pebble.CONSTS.term_timeout", 0.1)
    with closing(AiWorker()) as worker:
        yield worker


async def test_a_master_who_thinks_for_ever_holds_up_no_other_level(worker):
    endless = asyncio.create_task(worker.masters.run(time.sleep, 600))
    master = asyncio.create_task(worker.decide(Level.MASTER, SEEN, 1))
    for level in set(Level) - {Level.MASTER}:
        assert await worker.decide(level, SEEN, 1) == decide(level, SEEN, 1)
    assert not master.done()
    worker.close()
    await asyncio.gather(endless, master, return_exceptions=True)


@pytest.mark.skipif(os.name == "nt", reason="reads a POSIX priority")
async def test_masters_think_at_the_lowest_priority_in_a_process_that_ends_when_idle(worker, monkeypatch):
    monkeypatch.setattr(ai_worker, "MASTERS_IDLE_SECONDS", 0)
    first = await worker.masters.run(os.getpid)
    assert os.getpriority(os.PRIO_PROCESS, first) == 19

    assert await worker.decide(Level.MASTER, SEEN, 1) == decide(Level.MASTER, SEEN, 1)
    await asyncio.sleep(0.01)

    assert await worker.masters.run(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


@pytest.mark.parametrize("level", [Level.HARD, Level.MASTER])
async def test_tough_stands_in_for_a_worker_that_keeps_crashing(worker, level, monkeypatch, caplog):
    async def crash(*_):
        raise BrokenExecutor

    monkeypatch.setattr(ai_worker.Worker, "run", crash)
    assert await worker.decide(level, SEEN, 1) == decide(Level.TOUGH, SEEN, 1)
    assert "crashed twice" in caplog.text
