from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionRequest(Model):
    _wire: ClassVar = {
        "id": "id",
        "action": "action",
        "resources": "resources",
        "session_id": "sessionID",
        "message": "message",
        "metadata": "metadata",
        "save": "save",
        "source": "source",
    }

    id: str
    action: str
    resources: list[str]
    session_id: str
    message: str | None = None
    metadata: dict[str, Any] | None = None
    save: list[str] | None = None
    source: _models.PermissionSource | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PermissionRequest.id")
        value = data.get("action")
        self.action = value if type(value) is str else mismatch(value, "PermissionRequest.action")
        value = data.get("resources")
        self.resources = (
            [item if type(item) is str else mismatch(item, "PermissionRequest.resources") for item in value]
            if type(value) is list
            else mismatch(value, "PermissionRequest.resources")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PermissionRequest.session_id")
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "PermissionRequest.message")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "PermissionRequest.metadata")
        value = data.get("save")
        self.save = (
            [item if type(item) is str else mismatch(item, "PermissionRequest.save") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "PermissionRequest.save")
        )
        value = data.get("source")
        self.source = None if value is None else _models.PermissionSource.from_dict(value)
        return self
