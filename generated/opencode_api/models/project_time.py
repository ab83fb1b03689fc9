from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectTime(Model):
    _wire: ClassVar = {"active": "active", "created": "created", "updated": "updated", "archived": "archived"}

    active: int
    created: int
    updated: int
    archived: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("active")
        self.active = value if type(value) in NUMBER else mismatch(value, "ProjectTime.active")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "ProjectTime.created")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "ProjectTime.updated")
        value = data.get("archived")
        self.archived = value if type(value) in NUMBER or value is None else mismatch(value, "ProjectTime.archived")
        return self
