from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestToolsCallParamsTask(Model):
    _wire: ClassVar = {"ttl": "ttl"}

    ttl: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestToolsCallParamsTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ttl")
        self.ttl = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "McpAppHostRequestToolsCallParamsTask.ttl")
        )
        return self
