from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionCompactionFailedData(Model):
    _wire: ClassVar = {
        "error": "error",
        "reason": "reason",
        "session_id": "sessionID",
        "cost": "cost",
        "input_id": "inputID",
        "tokens": "tokens",
    }

    error: _models.SessionStructuredError
    reason: Literal["auto", "manual"] | str
    session_id: str
    cost: float | None = None
    input_id: str | None = None
    tokens: _models.TokenUsageInfo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionCompactionFailedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EventSessionCompactionFailedData.reason")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionCompactionFailedData.session_id")
        )
        value = data.get("cost")
        self.cost = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "EventSessionCompactionFailedData.cost")
        )
        value = data.get("inputID")
        self.input_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventSessionCompactionFailedData.input_id")
        )
        value = data.get("tokens")
        self.tokens = None if value is None else _models.TokenUsageInfo.from_dict(value)
        return self
