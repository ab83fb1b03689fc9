from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageToolStateError(Model):
    _wire: ClassVar = {
        "error": "error",
        "input": "input",
        "status": "status",
        "content": "content",
        "metadata": "metadata",
    }

    error: _models.SessionStructuredError
    input: dict[str, Any]
    status: Literal["error"] = "error"
    content: list[_models.ToolContent] | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageToolStateError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "SessionMessageToolStateError.input")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageToolStateError.status")
        value = data.get("content")
        self.content = (
            [_unions.tool_content(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionMessageToolStateError.content")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageToolStateError.metadata")
        )
        return self
