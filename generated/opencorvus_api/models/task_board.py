from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoard(Model):
    _wire: ClassVar = {
        "artifacts": "artifacts",
        "brief": "brief",
        "channels": "channels",
        "execution_projection": "executionProjection",
        "goals": "goals",
        "interactions": "interactions",
        "overview": "overview",
        "process_incidents": "processIncidents",
        "session_invocation_topology": "sessionInvocationTopology",
        "snapshot_version": "snapshotVersion",
        "task": "task",
        "architect": "architect",
        "last_sequence": "lastSequence",
        "project": "project",
        "requirements": "requirements",
    }

    artifacts: list[_models.TaskBoardArtifact]
    brief: _models.TaskBoardBrief
    channels: list[_models.TaskBoardChannel]
    execution_projection: _models.ExecutionProjection
    goals: list[_models.Goal]
    interactions: list[_models.Interaction]
    overview: _models.TaskBoardOverview
    process_incidents: list[_models.TaskBoardProcessIncident]
    session_invocation_topology: _models.SessionTopology
    snapshot_version: str
    task: _models.Task
    architect: _models.TaskBoardArchitect | None = None
    last_sequence: float | None = None
    project: _models.ProjectSummary | None = None
    requirements: list[_models.Requirement] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoard")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifacts")
        self.artifacts = (
            [_models.TaskBoardArtifact.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoard.artifacts")
        )
        value = data.get("brief")
        self.brief = _models.TaskBoardBrief.from_dict(value)
        value = data.get("channels")
        self.channels = (
            [_models.TaskBoardChannel.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoard.channels")
        )
        value = data.get("executionProjection")
        self.execution_projection = _models.ExecutionProjection.from_dict(value)
        value = data.get("goals")
        self.goals = (
            [_models.Goal.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoard.goals")
        )
        value = data.get("interactions")
        self.interactions = (
            [_models.Interaction.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoard.interactions")
        )
        value = data.get("overview")
        self.overview = _models.TaskBoardOverview.from_dict(value)
        value = data.get("processIncidents")
        self.process_incidents = (
            [_models.TaskBoardProcessIncident.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoard.process_incidents")
        )
        value = data.get("sessionInvocationTopology")
        self.session_invocation_topology = _models.SessionTopology.from_dict(value)
        value = data.get("snapshotVersion")
        self.snapshot_version = value if type(value) is str else mismatch(value, "TaskBoard.snapshot_version")
        value = data.get("task")
        self.task = _models.Task.from_dict(value)
        value = data.get("architect")
        self.architect = None if value is None else _models.TaskBoardArchitect.from_dict(value)
        value = data.get("lastSequence")
        self.last_sequence = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskBoard.last_sequence")
        )
        value = data.get("project")
        self.project = None if value is None else _models.ProjectSummary.from_dict(value)
        value = data.get("requirements")
        self.requirements = (
            [_models.Requirement.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskBoard.requirements")
        )
        return self
