"""What a delivery found. Delivery commits nothing, so the job that asked for it acts on this."""

from dataclasses import dataclass, field

from bot.delivery.outbox import Due


@dataclass
class DeliveryReport:
    errors: list[BaseException] = field(default_factory=list)
    postponed: Due | None = None
    """The kind of edit that was left for later, to be merged with further moves."""
    times_postponed: int = 0
    """How often that has happened in this turn already."""
    lost_channels: set[int] = field(default_factory=set)
    call_arrived: bool = False
    """Whether the player for whom a table waits has now been told so."""
