from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationCommandAttemptStatusComplete(Model):
    _wire: ClassVar = {"status": "status", "time": "time"}

    status: Literal["complete"] = "complete"
    time: _models.IntegrationCommandAttemptTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationCommandAttemptStatusComplete")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("status")
        self.status = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "IntegrationCommandAttemptStatusComplete.status")
        )
        value = data.get("time")
        self.time = _models.IntegrationCommandAttemptTime.from_dict(value)
        return self
