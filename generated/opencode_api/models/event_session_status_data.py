from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionStatusData(Model):
    _wire: ClassVar = {"session_id": "sessionID", "status": "status"}

    session_id: str
    status: _models.SessionStatus

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionStatusData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionStatusData.session_id")
        value = data.get("status")
        self.status = (
            _unions.session_status(value) if type(value) is dict else mismatch(value, "EventSessionStatusData.status")
        )
        return self
