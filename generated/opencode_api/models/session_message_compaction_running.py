from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageCompactionRunning(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "reason": "reason",
        "status": "status",
        "summary": "summary",
        "time": "time",
        "metadata": "metadata",
    }

    id: str
    type: Literal["compaction"] = "compaction"
    reason: Literal["auto", "manual"] | str
    status: Literal["running"] = "running"
    summary: str
    time: _models.CreationTime
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageCompactionRunning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageCompactionRunning.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageCompactionRunning.type")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "SessionMessageCompactionRunning.reason")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageCompactionRunning.status")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "SessionMessageCompactionRunning.summary")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageCompactionRunning.metadata")
        )
        return self
