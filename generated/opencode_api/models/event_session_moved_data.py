from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionMovedData(Model):
    _wire: ClassVar = {
        "location": "location",
        "project_id": "projectID",
        "session_id": "sessionID",
        "subpath": "subpath",
    }

    location: _models.EventLocation
    project_id: str
    session_id: str
    subpath: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionMovedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("location")
        self.location = _models.EventLocation.from_dict(value)
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "EventSessionMovedData.project_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionMovedData.session_id")
        value = data.get("subpath")
        self.subpath = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionMovedData.subpath")
        )
        return self
