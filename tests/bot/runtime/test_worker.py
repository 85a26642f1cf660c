import asyncio
import os
import signal
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing

import pytest

from bot.runtime.worker import Worker

pytestmark = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")

# This bot keeps its worker busy for ever.
BOT = """
import asyncio
from bot.runtime.worker import Worker

async def main():
    worker = Worker("test", niceness=0)
    await worker.run(exec, "import time; print('busy', flush=True); time.sleep(600)")

if __name__ == "__main__":
    asyncio.run(main())
"""


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr("pebble.CONSTS.term_timeout", 0.1)
    worker = Worker("test", niceness=0)
    yield worker
    worker.close()


@pytest.mark.parametrize("mishap", ["SIGSTOP", "SIGKILL"])
async def test_a_worker_that_is_frozen_or_killed_between_jobs_is_replaced(worker, mishap, caplog):
    first = await worker.run(os.getpid)
    os.kill(first, getattr(signal, mishap))
    worker._patience = 1
    job = asyncio.create_task(worker.run(len, bytes(2**20)))  # This is more than a pipe holds.
    while not (caplog.records or job.done()):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    worker._patience = 30  # A busy machine may need longer to start the next.

    assert await job == 2**20
    assert "crashed or hung" in caplog.text
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)


async def test_a_job_that_ends_every_worker_fails_alone(worker):
    fatal, innocent = await asyncio.gather(
        worker.run(os._exit, 1), worker.run(abs, -3), return_exceptions=True
    )
    assert isinstance(fatal, BrokenExecutor)
    assert innocent == 3


async def test_neither_a_jobs_error_nor_sigterm_to_the_group_costs_the_worker(worker):
    first = await worker.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await worker.run(divmod, 1, 0)
    os.kill(first, signal.SIGTERM)
    assert await worker.run(os.getpid) == first


async def test_closing_cancels_the_jobs_and_is_no_failure(worker):
    await worker.run(os.getpid)
    jobs = [asyncio.create_task(worker.run(time.sleep, 600)) for _ in range(2)]
    await asyncio.sleep(0.05)
    worker.close()
    outcomes = await asyncio.gather(*jobs, worker.run(os.getpid), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [asyncio.CancelledError] * 3


async def test_a_worker_dies_with_a_bot_that_is_killed(tmp_path):
    (tmp_path / "main.py").write_text(BOT)
    pipes = dict.fromkeys(["stdout", "stderr"], asyncio.subprocess.PIPE)
    bot = await asyncio.create_subprocess_exec(sys.executable, tmp_path / "main.py", **pipes)
    assert await bot.stdout.readline() == b"busy\n"
    bot.kill()

    # The pipes end only when every process that inherited them has gone.
    await asyncio.wait_for(bot.communicate(), 60)


async def test_a_worker_is_nicer_than_the_bot():
    with closing(Worker("test", niceness=3)) as worker:
        assert await worker.run(os.nice, 0) == min(19, os.nice(0) + 3)
