from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostRequestUiUpdateModelContextParams(Model):
    _wire: ClassVar = {"content": "content", "structured_content": "structuredContent"}

    content: list[_models.McpContent] | None = None
    structured_content: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostRequestUiUpdateModelContextParams")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = (
            [_unions.mcp_content(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "McpAppHostRequestUiUpdateModelContextParams.content")
        )
        value = data.get("structuredContent")
        self.structured_content = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "McpAppHostRequestUiUpdateModelContextParams.structured_content")
        )
        return self
