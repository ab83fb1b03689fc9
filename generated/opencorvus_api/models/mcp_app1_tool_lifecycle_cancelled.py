from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleCancelled(Model):
    _wire: ClassVar = {"input": "input", "status": "status", "reason": "reason"}

    input: dict[str, Any]
    status: Literal["cancelled"] = "cancelled"
    reason: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleCancelled")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "McpApp1ToolLifecycleCancelled.input")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ToolLifecycleCancelled.status")
        )
        value = data.get("reason")
        self.reason = (
            value if type(value) is str or value is None else mismatch(value, "McpApp1ToolLifecycleCancelled.reason")
        )
        return self
