from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageToolStateCompleted(Model):
    _wire: ClassVar = {"content": "content", "input": "input", "status": "status", "metadata": "metadata"}

    content: list[_models.ToolContent]
    input: dict[str, Any]
    status: Literal["completed"] = "completed"
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageToolStateCompleted")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = (
            [_unions.tool_content(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionMessageToolStateCompleted.content")
        )
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "SessionMessageToolStateCompleted.input")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageToolStateCompleted.status")
        )
        value = data.get("metadata")
        self.metadata = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageToolStateCompleted.metadata")
        )
        return self
