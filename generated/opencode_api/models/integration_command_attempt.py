from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationCommandAttempt(Model):
    _wire: ClassVar = {"attempt_id": "attemptID", "time": "time"}

    attempt_id: str
    time: _models.IntegrationCommandAttemptTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationCommandAttempt")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("attemptID")
        self.attempt_id = value if type(value) is str else mismatch(value, "IntegrationCommandAttempt.attempt_id")
        value = data.get("time")
        self.time = _models.IntegrationCommandAttemptTime.from_dict(value)
        return self
