from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardProcessIncident(Model):
    _wire: ClassVar = {
        "id": "id",
        "emitted_at": "emittedAt",
        "error_name": "errorName",
        "source": "source",
        "affected_executions": "affectedExecutions",
        "assistant_message_id": "assistantMessageID",
        "input_message_id": "inputMessageID",
        "message": "message",
        "process_occurrence_id": "processOccurrenceID",
        "session_id": "sessionID",
    }

    id: str
    emitted_at: int
    error_name: str
    source: Literal["session_stream", "execution_lifecycle", "infrastructure"] | str
    affected_executions: list[_models.TaskBoardProcessIncidentAffectedExecution] | None = None
    assistant_message_id: str | None = None
    input_message_id: str | None = None
    message: str | None = None
    process_occurrence_id: str | None = None
    session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardProcessIncident")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskBoardProcessIncident.id")
        value = data.get("emittedAt")
        self.emitted_at = value if type(value) in NUMBER else mismatch(value, "TaskBoardProcessIncident.emitted_at")
        value = data.get("errorName")
        self.error_name = value if type(value) is str else mismatch(value, "TaskBoardProcessIncident.error_name")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskBoardProcessIncident.source")
        value = data.get("affectedExecutions")
        self.affected_executions = (
            [_models.TaskBoardProcessIncidentAffectedExecution.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskBoardProcessIncident.affected_executions")
        )
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TaskBoardProcessIncident.assistant_message_id")
        )
        value = data.get("inputMessageID")
        self.input_message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TaskBoardProcessIncident.input_message_id")
        )
        value = data.get("message")
        self.message = (
            value if type(value) is str or value is None else mismatch(value, "TaskBoardProcessIncident.message")
        )
        value = data.get("processOccurrenceID")
        self.process_occurrence_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "TaskBoardProcessIncident.process_occurrence_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str or value is None else mismatch(value, "TaskBoardProcessIncident.session_id")
        )
        return self
