import os
import time
from concurrent.futures import BrokenExecutor

import pytest

from bot.runtime.worker.handle import Worker


async def test_a_job_that_hangs_fails_and_the_next_gets_a_new_worker():
    worker = Worker("test", niceness=0, hung_after_seconds=0.5)
    try:
        first = await worker.run(os.getpid)
        with pytest.raises(BrokenExecutor):
            await worker.run(time.sleep, 60)
        with pytest.raises(ZeroDivisionError):
            await worker.run(divmod, 1, 0)
        assert await worker.run(os.getpid) != first
    finally:
        worker.close()
