"""Time is skipped in steps, since one jump would look to the bot like an outage."""

import json
import re

from bot.demo import simulator
from bot.demo.regulars import Regulars
from bot.demo.world import World

_TIMESTAMP = re.compile(r"<t:(\d+)")
_EVEN_STEPS = 12
_SHORTEST_STEP = 30


def next_moment(world: World) -> float | None:
    """Return the next time that any message names, such as a deadline, a night or the end of a pause."""
    text = json.dumps([(each.content, each.embeds) for each in simulator.all_messages(world.env)])
    return min((at for at in map(int, _TIMESTAMP.findall(text)) if at > world.clock()), default=None)


async def skip(world: World, regulars: Regulars, seconds: float) -> None:
    """Move the clock on, and stop at every named time and now and then in between."""
    end, longest = world.clock() + seconds, max(seconds / _EVEN_STEPS, _SHORTEST_STEP)
    while (now := world.clock()) < end:
        named = next_moment(world)
        # A message rounds its time down to the second.
        await regulars.pass_time(min(end, now + longest, end if named is None else named + 1) - now)
