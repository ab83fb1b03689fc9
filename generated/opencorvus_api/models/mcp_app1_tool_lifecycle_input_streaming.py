from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleInputStreaming(Model):
    _wire: ClassVar = {"partial_input": "partialInput", "status": "status"}

    partial_input: dict[str, Any]
    status: Literal["input-streaming"] = "input-streaming"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleInputStreaming")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("partialInput")
        self.partial_input = (
            value if type(value) is dict else mismatch(value, "McpApp1ToolLifecycleInputStreaming.partial_input")
        )
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ToolLifecycleInputStreaming.status")
        )
        return self
