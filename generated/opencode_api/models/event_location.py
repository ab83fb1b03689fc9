from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventLocation(Model):
    _wire: ClassVar = {"directory": "directory", "workspace_id": "workspaceID"}

    directory: str
    workspace_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventLocation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "EventLocation.directory")
        value = data.get("workspaceID")
        self.workspace_id = (
            value if type(value) is str or value is None else mismatch(value, "EventLocation.workspace_id")
        )
        return self
