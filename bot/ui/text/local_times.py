"""A stored time zone is an IANA name, or an offset such as "UTC+05:30" for which IANA has no name."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"UTC([-+])(\d\d):(\d\d)")


def zone_info(zone: str) -> tzinfo:
    if (offset := _OFFSET.fullmatch(zone)) is None:
        return ZoneInfo(zone)
    distance = timedelta(hours=int(offset[2]), minutes=int(offset[3]))
    return timezone(distance if offset[1] == "+" else -distance)


def local_time(timestamp: float, zone: str) -> datetime:
    """Return what the zone's clocks show. Its `fold` tells apart the two runs of an hour that comes twice."""
    return datetime.fromtimestamp(timestamp, zone_info(zone)).replace(tzinfo=None)


def timestamp_of(local: datetime, zone: str) -> float:
    return local.replace(tzinfo=zone_info(zone)).timestamp()
