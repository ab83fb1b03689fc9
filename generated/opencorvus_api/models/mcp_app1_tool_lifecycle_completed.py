from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ToolLifecycleCompleted(Model):
    _wire: ClassVar = {"input": "input", "result": "result", "status": "status"}

    input: dict[str, Any]
    result: _models.McpApp1ToolLifecycleCompletedResult
    status: Literal["completed"] = "completed"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ToolLifecycleCompleted")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "McpApp1ToolLifecycleCompleted.input")
        value = data.get("result")
        self.result = _models.McpApp1ToolLifecycleCompletedResult.from_dict(value)
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ToolLifecycleCompleted.status")
        )
        return self
