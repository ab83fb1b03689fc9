from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStateError(Model):
    _wire: ClassVar = {
        "input": "input",
        "status": "status",
        "time": "time",
        "error": "error",
        "failure": "failure",
        "metadata": "metadata",
    }
    _required: ClassVar = ("input",)

    input: Any
    status: Literal["error"] = "error"
    time: _models.ToolStateErrorTime
    error: str | None = None
    failure: _models.ToolFailureCause | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStateError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "ToolStateError.status")
        value = data.get("time")
        self.time = _models.ToolStateErrorTime.from_dict(value)
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "ToolStateError.error")
        value = data.get("failure")
        self.failure = None if value is None else _models.ToolFailureCause.from_dict(value)
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "ToolStateError.metadata")
        return self
