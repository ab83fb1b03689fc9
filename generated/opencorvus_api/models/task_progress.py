from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskProgress(Model):
    _wire: ClassVar = {
        "goals": "goals",
        "owned_prompt_sessions": "ownedPromptSessions",
        "pending_interactions": "pendingInteractions",
        "snapshots": "snapshots",
        "task": "task",
    }

    goals: list[_models.Goal]
    owned_prompt_sessions: list[_models.OwnedPromptSession]
    pending_interactions: list[_models.Interaction]
    snapshots: list[_models.TaskProgressSnapshot]
    task: _models.Task

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskProgress")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("goals")
        self.goals = (
            [_models.Goal.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskProgress.goals")
        )
        value = data.get("ownedPromptSessions")
        self.owned_prompt_sessions = (
            [_models.OwnedPromptSession.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskProgress.owned_prompt_sessions")
        )
        value = data.get("pendingInteractions")
        self.pending_interactions = (
            [_models.Interaction.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskProgress.pending_interactions")
        )
        value = data.get("snapshots")
        self.snapshots = (
            [_models.TaskProgressSnapshot.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskProgress.snapshots")
        )
        value = data.get("task")
        self.task = _models.Task.from_dict(value)
        return self
