from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageIdle(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "outcome": "outcome",
        "time": "time",
        "error": "error",
        "metadata": "metadata",
    }

    id: str
    type: Literal["idle"] = "idle"
    outcome: Literal["succeeded", "failed", "interrupted"] | str
    time: _models.CreationTime
    error: _models.SessionStructuredError | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageIdle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageIdle.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageIdle.type")
        value = data.get("outcome")
        self.outcome = value if type(value) is str else mismatch(value, "SessionMessageIdle.outcome")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("error")
        self.error = None if value is None else _models.SessionStructuredError.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageIdle.metadata")
        )
        return self
