"""The base of every stored document."""

from typing import Self

from pydantic import (
    BaseModel,
    ConfigDict,
)


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)
