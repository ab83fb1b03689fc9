from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventWorktreeResolvedData(Model):
    _wire: ClassVar = {
        "directory": "directory",
        "previous": "previous",
        "project_id": "projectID",
        "adopted": "adopted",
    }

    directory: str
    previous: str
    project_id: str
    adopted: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventWorktreeResolvedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "EventWorktreeResolvedData.directory")
        value = data.get("previous")
        self.previous = value if type(value) is str else mismatch(value, "EventWorktreeResolvedData.previous")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "EventWorktreeResolvedData.project_id")
        value = data.get("adopted")
        self.adopted = (
            [item if type(item) is str else mismatch(item, "EventWorktreeResolvedData.adopted") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventWorktreeResolvedData.adopted")
        )
        return self
