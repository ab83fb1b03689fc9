from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationCommandAttemptStatusPending(Model):
    _wire: ClassVar = {"status": "status", "time": "time", "message": "message"}

    status: Literal["pending"] = "pending"
    time: _models.IntegrationCommandAttemptTime
    message: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationCommandAttemptStatusPending")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "IntegrationCommandAttemptStatusPending.status")
        )
        value = data.get("time")
        self.time = _models.IntegrationCommandAttemptTime.from_dict(value)
        value = data.get("message")
        self.message = (
            value
            if type(value) is str or value is None
            else mismatch(value, "IntegrationCommandAttemptStatusPending.message")
        )
        return self
