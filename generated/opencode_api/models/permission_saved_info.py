from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionSavedInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "action": "action",
        "project_id": "projectID",
        "resource": "resource",
        "time": "time",
    }

    id: str
    action: str
    project_id: str
    resource: str
    time: _models.ArtifactTime

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionSavedInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PermissionSavedInfo.id")
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "PermissionSavedInfo.action")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "PermissionSavedInfo.project_id")
        value = data.get("resource")
        self.resource = value if type(value) is str else mismatch(value, "PermissionSavedInfo.resource")
        value = data.get("time")
        self.time = _models.ArtifactTime.from_dict(value)
        return self
