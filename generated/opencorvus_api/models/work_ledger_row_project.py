from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerRowProject(Model):
    _wire: ClassVar = {
        "id": "id",
        "created": "created",
        "directory": "directory",
        "kind": "kind",
        "pinned": "pinned",
        "title": "title",
        "updated": "updated",
    }

    id: str
    created: float
    directory: str
    kind: Literal["project"] = "project"
    pinned: bool
    title: str
    updated: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerRowProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "WorkLedgerRowProject.id")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowProject.created")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "WorkLedgerRowProject.directory")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerRowProject.kind")
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "WorkLedgerRowProject.pinned")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "WorkLedgerRowProject.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowProject.updated")
        return self
