"""A refused change of an activity is answered with the reason and the activity as it now stands."""

from collections.abc import Callable

from bot.documents.activities import Kind
from bot.interactions.caller import Caller
from bot.table.refusal import Refusal


async def try_change(
    caller: Caller, activity: Kind, change: Callable[[Kind], Kind], done: str = ""
) -> tuple[Kind, str]:
    """Return the activity as it now is, and a notice: `done`, or else the reason for the refusal."""
    activities, kind = caller.core.activities, type(activity)
    try:
        return await activities.change(kind, activity.id, change), done
    except Refusal as refusal:
        return await activities.find(kind, activity.id) or activity, caller.explain(refusal)
