from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStateRunning(Model):
    _wire: ClassVar = {"input": "input", "status": "status", "time": "time", "metadata": "metadata", "title": "title"}
    _required: ClassVar = ("input",)

    input: Any
    status: Literal["running"] = "running"
    time: _models.StartTime
    metadata: dict[str, Any] | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStateRunning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "ToolStateRunning.status")
        value = data.get("time")
        self.time = _models.StartTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "ToolStateRunning.metadata")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "ToolStateRunning.title")
        return self
