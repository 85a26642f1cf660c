"""This daily deal costs no search: `baseline` reaches its goal, and passing every turn does not."""

import secrets

from bot.features.daily.store import Deal
from engine import standard_set
from engine.cards.challenge import Aim, Challenge, Goal, SetUp
from engine.challenges.twists import Change, challenge_set


def easy_puzzle():
    set_up = SetUp(owned=("whisk",) * 4, ghosts=("wandering-soul",) * 3)
    challenge = Challenge(
        goal=Goal(aim=Aim.GHOSTS, count=3), turns=9, par=5, set_up=set_up, twist="open-gates"
    )
    return challenge_set(standard_set(), [Change(cards=("ghost",), add={"ward": -3})], challenge)


async def find_at_once(deals, day):
    async with deals._pool.worker():
        stored = await deals._store.deal(day)
        return stored or await deals._store.keep_deal(day, Deal(secrets.randbits(128), easy_puzzle()))
