"""The worker's own end: jobs come in on stdin and answers leave on stdout, until the bot has gone."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from itertools import count

from bot.runtime.memory import give_back_memory

_JOBS_BETWEEN_TIDYING = 50


def main(niceness: int, hung_after_seconds: float) -> None:
    # These reach the whole process group, and the bot still needs its workers while it finishes.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    try:
        for done in count(1):
            job = pickle.load(jobs)
            # This watchdog needs no GIL, and it logs where the job hung.
            faulthandler.dump_traceback_later(hung_after_seconds, exit=True)
            answer = _do(job)
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(answer, answers)
            answers.flush()
            if done % _JOBS_BETWEEN_TIDYING == 0:
                give_back_memory()
    except (OSError, EOFError, pickle.UnpicklingError):
        os._exit(0)  # An ordinary exit would complain about the broken pipe.


def _do(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        return pickle.dumps((error, traceback.format_exc()))


if __name__ == "__main__":
    main(int(sys.argv[1]), float(sys.argv[2]))
