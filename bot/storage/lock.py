"""Only one bot may use a database. The operating system holds the lock, so it ends with the process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.files import DatabaseProblem, beside, check_writable, explained

_GLANCE_SECONDS = 0.5
"""`is_in_use` holds a free lock for a moment, and that must not turn a starting bot away."""


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    check_writable(path)
    lock_file = beside(path, ".lock")
    with explained(lock_file):
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        try:
            held = FileLock(lock_file).acquire(timeout=_GLANCE_SECONDS)
        except Timeout:
            raise DatabaseProblem(
                f"{path} is already in use: another fadao process is running on it. Stop that one first."
            ) from None
    with held:
        yield


def is_in_use(path: Path) -> bool:
    lock_file = beside(path, ".lock")
    with explained(lock_file):
        if not lock_file.exists():
            return False
        try:
            with FileLock(lock_file, blocking=False):
                return False
        except Timeout:
            return True
