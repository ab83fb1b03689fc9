from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageLocationSwitched(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "location": "location",
        "time": "time",
        "metadata": "metadata",
        "previous": "previous",
        "project_id": "projectID",
        "subpath": "subpath",
    }

    id: str
    type: Literal["location-switched"] = "location-switched"
    location: _models.LocationPublicRef
    time: _models.CreationTime
    metadata: dict[str, Any] | None = None
    previous: _models.SessionMessageLocationSwitchedPrevious | None = None
    project_id: str | None = None
    subpath: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageLocationSwitched")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageLocationSwitched.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageLocationSwitched.type")
        value = data.get("location")
        self.location = _models.LocationPublicRef.from_dict(value)
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageLocationSwitched.metadata")
        )
        value = data.get("previous")
        self.previous = (
            _models.SessionMessageLocationSwitchedPrevious.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionMessageLocationSwitched.previous")
        )
        value = data.get("projectID")
        self.project_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionMessageLocationSwitched.project_id")
        )
        value = data.get("subpath")
        self.subpath = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageLocationSwitched.subpath")
        )
        return self
