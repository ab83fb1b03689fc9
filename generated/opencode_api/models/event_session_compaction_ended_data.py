from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionCompactionEndedData(Model):
    _wire: ClassVar = {
        "reason": "reason",
        "session_id": "sessionID",
        "text": "text",
        "cost": "cost",
        "model": "model",
        "native": "native",
        "tokens": "tokens",
    }

    reason: Literal["auto", "manual"] | str
    session_id: str
    text: str
    cost: float | None = None
    model: _models.ModelRef | None = None
    native: dict[str, Any] | None = None
    tokens: _models.TokenUsageInfo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionCompactionEndedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EventSessionCompactionEndedData.reason")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionCompactionEndedData.session_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "EventSessionCompactionEndedData.text")
        value = data.get("cost")
        self.cost = (
            value if type(value) in NUMBER or value is None else mismatch(value, "EventSessionCompactionEndedData.cost")
        )
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionCompactionEndedData.native")
        )
        value = data.get("tokens")
        self.tokens = None if value is None else _models.TokenUsageInfo.from_dict(value)
        return self
