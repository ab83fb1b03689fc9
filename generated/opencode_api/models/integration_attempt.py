from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationAttempt(Model):
    _wire: ClassVar = {
        "attempt_id": "attemptID",
        "instructions": "instructions",
        "mode": "mode",
        "time": "time",
        "url": "url",
    }

    attempt_id: str
    instructions: str
    mode: Literal["auto", "code"] | str
    time: _models.IntegrationCommandAttemptTime
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationAttempt")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("attemptID")
        self.attempt_id = value if type(value) is str else mismatch(value, "IntegrationAttempt.attempt_id")
        value = data.get("instructions")
        self.instructions = value if type(value) is str else mismatch(value, "IntegrationAttempt.instructions")
        value = data.get("mode")
        self.mode = value if type(value) is str else mismatch(value, "IntegrationAttempt.mode")
        value = data.get("time")
        self.time = _models.IntegrationCommandAttemptTime.from_dict(value)
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "IntegrationAttempt.url")
        return self
