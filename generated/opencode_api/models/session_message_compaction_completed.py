from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageCompactionCompleted(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "reason": "reason",
        "status": "status",
        "summary": "summary",
        "time": "time",
        "cost": "cost",
        "metadata": "metadata",
        "model": "model",
        "native": "native",
        "tokens": "tokens",
    }

    id: str
    type: Literal["compaction"] = "compaction"
    reason: Literal["auto", "manual"] | str
    status: Literal["completed"] = "completed"
    summary: str
    time: _models.CreationTime
    cost: float | None = None
    metadata: dict[str, Any] | None = None
    model: _models.ModelRef | None = None
    native: dict[str, Any] | None = None
    tokens: _models.TokenUsageInfo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageCompactionCompleted")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageCompactionCompleted.id")
        value = data.get("type")
        self.type = (
            cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageCompactionCompleted.type")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "SessionMessageCompactionCompleted.reason")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageCompactionCompleted.status")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "SessionMessageCompactionCompleted.summary")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("cost")
        self.cost = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SessionMessageCompactionCompleted.cost")
        )
        value = data.get("metadata")
        self.metadata = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageCompactionCompleted.metadata")
        )
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("native")
        self.native = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageCompactionCompleted.native")
        )
        value = data.get("tokens")
        self.tokens = None if value is None else _models.TokenUsageInfo.from_dict(value)
        return self
