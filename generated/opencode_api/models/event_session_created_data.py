from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionCreatedData(Model):
    _wire: ClassVar = {
        "location": "location",
        "project_id": "projectID",
        "session_id": "sessionID",
        "slug": "slug",
        "version": "version",
        "agent": "agent",
        "metadata": "metadata",
        "model": "model",
        "parent_id": "parentID",
        "permissions": "permissions",
        "subpath": "subpath",
        "title": "title",
    }

    location: _models.EventLocation
    project_id: str
    session_id: str
    slug: str
    version: str
    agent: str | None = None
    metadata: dict[str, Any] | None = None
    model: _models.ModelRef | None = None
    parent_id: str | None = None
    permissions: list[_models.PermissionRule] | None = None
    subpath: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionCreatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("location")
        self.location = _models.EventLocation.from_dict(value)
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "EventSessionCreatedData.project_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionCreatedData.session_id")
        value = data.get("slug")
        self.slug = value if type(value) is str else mismatch(value, "EventSessionCreatedData.slug")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "EventSessionCreatedData.version")
        value = data.get("agent")
        self.agent = value if type(value) is str or value is None else mismatch(value, "EventSessionCreatedData.agent")
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionCreatedData.metadata")
        )
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("parentID")
        self.parent_id = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionCreatedData.parent_id")
        )
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionCreatedData.permissions")
        )
        value = data.get("subpath")
        self.subpath = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionCreatedData.subpath")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "EventSessionCreatedData.title")
        return self
