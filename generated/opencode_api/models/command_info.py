from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CommandInfo(Model):
    _wire: ClassVar = {"name": "name", "description": "description"}

    name: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CommandInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "CommandInfo.name")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "CommandInfo.description")
        return self
