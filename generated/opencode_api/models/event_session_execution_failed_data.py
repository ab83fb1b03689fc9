from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionExecutionFailedData(Model):
    _wire: ClassVar = {"error": "error", "session_id": "sessionID"}

    error: _models.SessionStructuredError
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionExecutionFailedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionExecutionFailedData.session_id")
        return self
