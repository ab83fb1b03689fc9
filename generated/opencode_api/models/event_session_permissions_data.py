from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionPermissionsData(Model):
    _wire: ClassVar = {"permissions": "permissions", "session_id": "sessionID"}

    permissions: list[_models.PermissionRule]
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionPermissionsData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventSessionPermissionsData.permissions")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionPermissionsData.session_id")
        return self
