from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageLocationSwitchedPrevious(Model):
    _wire: ClassVar = {"location": "location", "project_id": "projectID", "subpath": "subpath"}

    location: _models.LocationPublicRef
    project_id: str | None = None
    subpath: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageLocationSwitchedPrevious")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("location")
        self.location = _models.LocationPublicRef.from_dict(value)
        value = data.get("projectID")
        self.project_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionMessageLocationSwitchedPrevious.project_id")
        )
        value = data.get("subpath")
        self.subpath = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionMessageLocationSwitchedPrevious.subpath")
        )
        return self
