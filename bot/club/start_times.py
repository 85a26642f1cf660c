"""Game nights and leagues keep the same limits around their start times."""

from bot.table.model import HOUR, MINUTE

MOST_DAYS_AHEAD = 366
CHECK_IN_SECONDS = 15 * MINUTE
LATEST_START_SECONDS = HOUR
"""A live start that an outage has delayed for longer than this does not take place."""
