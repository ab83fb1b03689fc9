from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionReplyResult(Model):
    _wire: ClassVar = {"decision": "decision", "event_id": "eventID", "request": "request"}

    decision: Literal["allow_once", "allow_task", "allow_project", "deny"] | str
    event_id: str
    request: _models.PermissionRequest

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionReplyResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("decision")
        self.decision = value if type(value) is str else mismatch(value, "PermissionReplyResult.decision")
        value = data.get("eventID")
        self.event_id = value if type(value) is str else mismatch(value, "PermissionReplyResult.event_id")
        value = data.get("request")
        self.request = _models.PermissionRequest.from_dict(value)
        return self
