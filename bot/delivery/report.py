"""Delivery commits nothing. It reports what it found, and the job that asked for it acts on that."""

from dataclasses import dataclass, field

from bot.delivery.outbox import Due


@dataclass
class DeliveryReport:
    errors: list[BaseException] = field(default_factory=list)
    postponed: Due | None = None
    """This kind of edit was left for later, to be merged with further moves."""
    times_postponed: int = 0
    """This counts how often that has happened in this turn already."""
    lost_channels: set[int] = field(default_factory=set)
    call_arrived: bool = False
    """This is true if the player for whom a table waits has now been told so."""
