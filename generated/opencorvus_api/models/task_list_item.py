from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskListItem(Model):
    _wire: ClassVar = {
        "owned_prompt_sessions": "owned_prompt_sessions",
        "pending_interaction_items": "pending_interaction_items",
        "pending_interactions": "pending_interactions",
        "task": "task",
        "updated_at": "updated_at",
        "project": "project",
    }

    owned_prompt_sessions: list[_models.OwnedPromptSession]
    pending_interaction_items: list[_models.Interaction]
    pending_interactions: int
    task: _models.TaskSummary
    updated_at: float
    project: _models.ProjectSummary | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("owned_prompt_sessions")
        self.owned_prompt_sessions = (
            [_models.OwnedPromptSession.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskListItem.owned_prompt_sessions")
        )
        value = data.get("pending_interaction_items")
        self.pending_interaction_items = (
            [_models.Interaction.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskListItem.pending_interaction_items")
        )
        value = data.get("pending_interactions")
        self.pending_interactions = (
            value if type(value) in NUMBER else mismatch(value, "TaskListItem.pending_interactions")
        )
        value = data.get("task")
        self.task = _models.TaskSummary.from_dict(value)
        value = data.get("updated_at")
        self.updated_at = value if type(value) in NUMBER else mismatch(value, "TaskListItem.updated_at")
        value = data.get("project")
        self.project = (
            _models.ProjectSummary.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "TaskListItem.project")
        )
        return self
