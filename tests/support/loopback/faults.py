"""This module holds ways for a request to go wrong."""

import math
from dataclasses import dataclass

RESET = 0
"""This stands in place of a status, and means that the connection is cut."""
STALL = -1
"""This stands in place of a status, and means that no answer ever comes, and the connection stays open."""

EDITS = ("edit_message", "edit_with_token")


@dataclass
class Fault:
    routes: tuple
    """These are names from `rest.LIMITED` or `rest.EXEMPT`."""
    status: int
    times: float = math.inf
    retry_after: float = 5
    carried_out: bool = False
    """This tells whether the request takes effect all the same, as when only the answer is lost."""
    code: int = 0
    """This is Discord's error code."""
    hits: int = 0

    def strikes(self, route):
        if route not in self.routes or self.hits >= self.times:
            return False
        self.hits += 1
        return True
