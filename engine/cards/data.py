"""This module defines the base of all that the engine reads from a file or a save."""

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
