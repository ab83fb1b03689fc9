from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectScope(Model):
    _wire: ClassVar = {"directory": "directory", "kind": "kind"}

    directory: str
    kind: Literal["project"] = "project"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectScope")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "ProjectScope.directory")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ProjectScope.kind")
        return self
