from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleError(Model):
    _wire: ClassVar = {"input": "input", "message": "message", "status": "status"}

    input: dict[str, Any]
    message: str
    status: Literal["error"] = "error"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "McpApp1ToolLifecycleError.input")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "McpApp1ToolLifecycleError.message")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ToolLifecycleError.status")
        return self
