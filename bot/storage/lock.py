"""One bot to a database. The operating system holds the lock, so it ends with the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.files import DatabaseProblem, beside, check_writable, explained


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    check_writable(path)
    lock_file = beside(path, ".lock")
    with explained(lock_file):
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(lock_file)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseProblem(
                f"{path} is already in use: another fadao process is running on it. Stop that one first."
            ) from None
    try:
        yield
    finally:
        lock.release()
