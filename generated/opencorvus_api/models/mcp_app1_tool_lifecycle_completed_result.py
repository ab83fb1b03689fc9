from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleCompletedResult(Model):
    _wire: ClassVar = {
        "content": "content",
        "meta": "_meta",
        "is_error": "isError",
        "structured_content": "structuredContent",
    }

    content: list[dict[str, Any]]
    meta: dict[str, Any] | None = None
    is_error: bool | None = None
    structured_content: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleCompletedResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = (
            [
                item if type(item) is dict else mismatch(item, "McpApp1ToolLifecycleCompletedResult.content")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "McpApp1ToolLifecycleCompletedResult.content")
        )
        value = data.get("_meta")
        self.meta = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ToolLifecycleCompletedResult.meta")
        )
        value = data.get("isError")
        self.is_error = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "McpApp1ToolLifecycleCompletedResult.is_error")
        )
        value = data.get("structuredContent")
        self.structured_content = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpApp1ToolLifecycleCompletedResult.structured_content")
        )
        return self
