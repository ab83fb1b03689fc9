from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class StepFinishPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "cost": "cost",
        "message_id": "messageID",
        "reason": "reason",
        "session_id": "sessionID",
        "tokens": "tokens",
        "billing": "billing",
        "order_key": "orderKey",
        "snapshot": "snapshot",
    }

    id: str
    type: Literal["step-finish"] = "step-finish"
    cost: float
    message_id: str
    reason: str
    session_id: str
    tokens: _models.TokenUsage
    billing: _models.BillingCoverage | None = None
    order_key: str | None = None
    snapshot: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "StepFinishPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "StepFinishPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "StepFinishPart.type")
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "StepFinishPart.cost")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "StepFinishPart.message_id")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "StepFinishPart.reason")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "StepFinishPart.session_id")
        value = data.get("tokens")
        self.tokens = _models.TokenUsage.from_dict(value)
        value = data.get("billing")
        self.billing = None if value is None else _models.BillingCoverage.from_dict(value)
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "StepFinishPart.order_key")
        value = data.get("snapshot")
        self.snapshot = value if type(value) is str or value is None else mismatch(value, "StepFinishPart.snapshot")
        return self
