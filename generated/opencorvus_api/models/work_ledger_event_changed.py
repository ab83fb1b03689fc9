from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerEventChanged(Model):
    _wire: ClassVar = {
        "type": "type",
        "sequence": "sequence",
        "source_type": "sourceType",
        "directory": "directory",
        "project_id": "projectID",
        "session_id": "sessionID",
        "task_id": "taskID",
    }

    type: Literal["work-ledger.changed"] = "work-ledger.changed"
    sequence: float
    source_type: str
    directory: str | None = None
    project_id: str | None = None
    session_id: str | None = None
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerEventChanged")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerEventChanged.type")
        value = data.get("sequence")
        self.sequence = value if type(value) in NUMBER else mismatch(value, "WorkLedgerEventChanged.sequence")
        value = data.get("sourceType")
        self.source_type = value if type(value) is str else mismatch(value, "WorkLedgerEventChanged.source_type")
        value = data.get("directory")
        self.directory = (
            value if type(value) is str or value is None else mismatch(value, "WorkLedgerEventChanged.directory")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str or value is None else mismatch(value, "WorkLedgerEventChanged.project_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str or value is None else mismatch(value, "WorkLedgerEventChanged.session_id")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "WorkLedgerEventChanged.task_id")
        )
        return self
