"""Every stored document is built on this immutable model."""

from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, TypeAdapter

_T = TypeVar("_T")

Uncopied = Annotated[InstanceOf[_T] | _T, Field(union_mode="left_to_right")]
"""pydantic builds every named tuple anew as it validates it. This keeps one that has the right class."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: object) -> Self:
        """Return a copy with these fields changed.

        A name that is not a field raises TypeError, and a value that does not fit raises ValueError.
        Only the changed fields are validated, since every tap makes many copies.
        """
        checked = {name: _adapter(type(self), name).validate_python(new) for name, new in changes.items()}
        return self.model_copy(update=checked)


@cache
def _adapter(model: type[BaseModel], name: str) -> TypeAdapter[object]:
    if (field := model.model_fields.get(name)) is None:
        raise TypeError(f"{model.__name__} has no field named {name}.")
    annotation: Any = Annotated[field.annotation, *field.metadata] if field.metadata else field.annotation
    return TypeAdapter(annotation)
