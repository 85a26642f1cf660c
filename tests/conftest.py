import gc
import logging
import random
import secrets

import pytest

from bot.features.daily.deals import DailyDeals
from bot.runtime.worker import Worker
from engine.simulation.runner import available_cores

pytest.register_assert_rewrite("tests.support")

from tests.support import deals, payloads  # noqa: E402
from tests.support.world import World  # noqa: E402


def pytest_xdist_auto_num_workers():
    # Use one more than the cores, since the tests of real processes mostly wait.
    return available_cores() + 1


def pytest_collection_modifyitems(items):
    # Those mostly wait, so the run ends sooner if they do not come last.
    items.sort(key=lambda item: item.path.parent.name != "process")


def pytest_collection_finish():
    # The simulated server copies every payload, which would set off collection after collection.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def seeded_secrets(monkeypatch, request):
    """Deals and turn orders differ from test to test, but not from run to run."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr(secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(secrets, "SystemRandom", lambda: chance)


class SharedWorker(Worker):
    def close(self):
        pass


@pytest.fixture(scope="session")
def warm_workers():
    """A cold worker takes longer than most tests. tests/e2e/process starts and stops real ones."""
    workers = {
        name: SharedWorker(name, niceness=0)
        for name in ("bot.delivery.pictures", "bot.documents.ai_worker", "bot.runtime.background_pool")
    }
    yield workers
    for worker in workers.values():
        Worker.close(worker)


@pytest.fixture
def shared_workers(warm_workers, monkeypatch):
    for module, worker in warm_workers.items():
        monkeypatch.setattr(f"{module}.Worker", lambda *_, worker=worker, **__: worker)


@pytest.fixture
def quick_deals(monkeypatch):
    """A search takes longer than most tests. tests/cogs/test_daily_puzzle.py has the real one."""
    monkeypatch.setattr(DailyDeals, "_find", deals.find_at_once)


@pytest.fixture
async def empty_world(tmp_path, shared_workers, quick_deals):
    world = World(tmp_path / "fadao.db")
    yield world
    await world.core.close()


@pytest.fixture
def simcord_bot(empty_world):
    return empty_world.bot


@pytest.fixture
async def world(empty_world, simcord_env, caplog, seeded_secrets):
    """Fail the test on a payload past Discord's limits, and on an ERROR in the log that it did not clear."""
    simcord_env.settle_timeout = 60
    await empty_world.enter(simcord_env)
    yield empty_world
    payloads.check_limits(simcord_env, empty_world.pingable_roles)
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def duel(world):
    """Return two people in turn order, on the fixed test cards.

    The first can afford two purchases and a ghost.
    """
    players = await world.begin(*world.people(2), cards="test")
    await world.arrange(
        hand=["ruyi", "coin-7", "gourd", "whisk"],
        deck=["coin-9"] * 6,
        market=["whisk", "dagger", "sword", "jade", "thunder"],
        stacks=[["king-1", "wisp"], ["king-2", "imp"], ["king-3"], ["king-4"]],
        heroes=["judge", "smith", "monk"],
        public_deck=["dagger"] * 40,
    )
    return players
