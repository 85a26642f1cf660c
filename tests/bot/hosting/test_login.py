"""These tests cover the waits that keep a restarting bot within Discord's daily logins."""

from types import SimpleNamespace

import pytest

from bot.hosting import login

DAY = 24 * 3600


class Discord:
    """This counts logins over a day that only the bot's own waits move on."""

    def __init__(self, monkeypatch, used=0, now=0):
        self.used, self.now, self.http = used, now, self
        monkeypatch.setattr(login, "asyncio", SimpleNamespace(sleep=self.sleep))

    async def sleep(self, seconds):
        self.now += seconds

    async def get_bot_gateway(self):
        return 1, "", {"total": 1000, "remaining": 1000 - self.used, "reset_after": (DAY - self.now) * 1000}


async def test_a_few_crashes_cost_no_wait(monkeypatch):
    discord = Discord(monkeypatch, used=4)
    await login.spare_the_daily_logins(discord)
    assert discord.now == 0


@pytest.mark.parametrize("begins", [0, DAY - 600])
async def test_a_crash_loop_stays_within_the_days_logins_and_never_waits_two_minutes(monkeypatch, begins):
    discord = Discord(monkeypatch, now=begins)
    while (before := discord.now) < DAY - 0.001:
        await login.spare_the_daily_logins(discord)
        discord.used += 1
        assert discord.used <= 900
        assert discord.now - before < 120


async def test_the_last_logins_are_not_spent(monkeypatch):
    discord = Discord(monkeypatch, used=999, now=3600)
    await login.spare_the_daily_logins(discord)
    assert discord.now == DAY
