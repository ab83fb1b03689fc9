from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleRunning(Model):
    _wire: ClassVar = {"input": "input", "status": "status"}

    input: dict[str, Any]
    status: Literal["running"] = "running"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleRunning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "McpApp1ToolLifecycleRunning.input")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ToolLifecycleRunning.status")
        return self
