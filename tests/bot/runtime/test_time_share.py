from bot.runtime import time_share
from bot.runtime.time_share import TimeShare


def test_a_server_waits_only_for_what_it_used_beyond_its_burst(monkeypatch):
    now = 1000.0
    monkeypatch.setattr(time_share.time, "monotonic", lambda: now)
    share = TimeShare(0.25, burst_seconds=2)
    share.charge("one", 2)
    assert share.wait_seconds("one") == 0
    share.charge("one", 1)
    assert (share.wait_seconds("one"), share.wait_seconds("another")) == (4, 0)

    now += 3600  # An idle hour saves up no more than the burst.
    share.charge("one", 3)
    assert share.wait_seconds("one") == 4
