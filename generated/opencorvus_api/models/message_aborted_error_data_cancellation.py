from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MessageAbortedErrorDataCancellation(Model):
    _wire: ClassVar = {
        "actor": "actor",
        "reason": "reason",
        "request_id": "requestID",
        "source": "source",
        "surface": "surface",
        "causation_event_id": "causationEventID",
        "message_id": "messageID",
        "mission_id": "missionID",
        "target_session_id": "targetSessionID",
        "task_id": "taskID",
        "tool_call_id": "toolCallID",
        "tool_part_id": "toolPartID",
        "wake_id": "wakeID",
    }

    actor: (
        Literal[
            "user", "mission", "control_agent", "right_sidebar_conversation", "orchestrator", "scheduler", "runtime"
        ]
        | str
    )
    reason: str
    request_id: str
    source: (
        Literal[
            "control.message_stream_disconnect",
            "mission.abort",
            "mission.archive",
            "mission.delete",
            "session.abort",
            "session.delete",
            "right_sidebar.abort",
            "right_sidebar.archive",
            "project.delete",
            "task.cancel",
            "task.delete",
            "task.archive",
            "panel.cancel_task",
            "orchestrator.cancel_task",
            "task.lifecycle",
            "process.shutdown",
            "agent.parent_signal",
            "agent.coordination_signal",
            "orchestrator.abort_cascade",
            "orchestrator.inactivity",
            "delegate_agent.parent_signal",
            "engine.child_execution_abort",
            "dispatch.preparation",
            "runtime.prompt_owner",
        ]
        | str
    )
    surface: str
    causation_event_id: str | None = None
    message_id: str | None = None
    mission_id: str | None = None
    target_session_id: str | None = None
    task_id: str | None = None
    tool_call_id: str | None = None
    tool_part_id: str | None = None
    wake_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MessageAbortedErrorDataCancellation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actor")
        self.actor = value if type(value) is str else mismatch(value, "MessageAbortedErrorDataCancellation.actor")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "MessageAbortedErrorDataCancellation.reason")
        value = data.get("requestID")
        self.request_id = (
            value if type(value) is str else mismatch(value, "MessageAbortedErrorDataCancellation.request_id")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MessageAbortedErrorDataCancellation.source")
        value = data.get("surface")
        self.surface = value if type(value) is str else mismatch(value, "MessageAbortedErrorDataCancellation.surface")
        value = data.get("causationEventID")
        self.causation_event_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.causation_event_id")
        )
        value = data.get("messageID")
        self.message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.message_id")
        )
        value = data.get("missionID")
        self.mission_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.mission_id")
        )
        value = data.get("targetSessionID")
        self.target_session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.target_session_id")
        )
        value = data.get("taskID")
        self.task_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.task_id")
        )
        value = data.get("toolCallID")
        self.tool_call_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.tool_call_id")
        )
        value = data.get("toolPartID")
        self.tool_part_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.tool_part_id")
        )
        value = data.get("wakeID")
        self.wake_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "MessageAbortedErrorDataCancellation.wake_id")
        )
        return self
