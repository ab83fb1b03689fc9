from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStateCompleted(Model):
    _wire: ClassVar = {
        "input": "input",
        "metadata": "metadata",
        "output": "output",
        "status": "status",
        "time": "time",
        "title": "title",
        "attachments": "attachments",
    }
    _required: ClassVar = ("input",)

    input: Any
    metadata: dict[str, Any]
    output: str
    status: Literal["completed"] = "completed"
    time: _models.ToolStateCompletedTime
    title: str
    attachments: list[_models.FilePart] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStateCompleted")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "ToolStateCompleted.metadata")
        value = data.get("output")
        self.output = value if type(value) is str else mismatch(value, "ToolStateCompleted.output")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "ToolStateCompleted.status")
        value = data.get("time")
        self.time = _models.ToolStateCompletedTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "ToolStateCompleted.title")
        value = data.get("attachments")
        self.attachments = (
            [_models.FilePart.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ToolStateCompleted.attachments")
        )
        return self
