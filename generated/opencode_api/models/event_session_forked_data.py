from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionForkedData(Model):
    _wire: ClassVar = {
        "boundary": "boundary",
        "parent_id": "parentID",
        "session_id": "sessionID",
        "instruction_entries": "instructionEntries",
        "instructions": "instructions",
    }

    boundary: _models.SessionForkBoundary
    parent_id: str
    session_id: str
    instruction_entries: list[_models.EventSessionForkedDataInstructionEntry] | None = None
    instructions: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionForkedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("boundary")
        self.boundary = (
            _unions.session_fork_boundary(value)
            if type(value) is dict
            else mismatch(value, "EventSessionForkedData.boundary")
        )
        value = data.get("parentID")
        self.parent_id = value if type(value) is str else mismatch(value, "EventSessionForkedData.parent_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionForkedData.session_id")
        value = data.get("instructionEntries")
        self.instruction_entries = (
            [_models.EventSessionForkedDataInstructionEntry.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionForkedData.instruction_entries")
        )
        value = data.get("instructions")
        self.instructions = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionForkedData.instructions")
        )
        return self
