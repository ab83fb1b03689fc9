from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardProcessIncidentAffectedExecution(Model):
    _wire: ClassVar = {"session_id": "sessionID", "input_message_id": "inputMessageID"}

    session_id: str
    input_message_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardProcessIncidentAffectedExecution")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "TaskBoardProcessIncidentAffectedExecution.session_id")
        )
        value = data.get("inputMessageID")
        self.input_message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TaskBoardProcessIncidentAffectedExecution.input_message_id")
        )
        return self
