from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalSession(Model):
    _wire: ClassVar = {
        "id": "id",
        "directory": "directory",
        "project": "project",
        "project_id": "projectID",
        "slug": "slug",
        "time": "time",
        "title": "title",
        "version": "version",
        "kind": "kind",
        "metadata": "metadata",
        "parent_id": "parentID",
        "permission": "permission",
        "share": "share",
        "summary": "summary",
    }
    _required: ClassVar = ("project",)

    id: str
    directory: str
    project: _models.ProjectSummary | None
    project_id: str
    slug: str
    time: _models.SessionTime
    title: str
    version: str
    kind: (
        Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str
        | None
    ) = None
    metadata: dict[str, Any] | None = None
    parent_id: str | None = None
    permission: list[_models.PermissionRule] | None = None
    share: _models.SessionShare | None = None
    summary: _models.SessionSummary | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "GlobalSession.id")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "GlobalSession.directory")
        value = data.get("project")
        self.project = (
            _models.ProjectSummary.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "GlobalSession.project")
        )
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "GlobalSession.project_id")
        value = data.get("slug")
        self.slug = value if type(value) is str else mismatch(value, "GlobalSession.slug")
        value = data.get("time")
        self.time = _models.SessionTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "GlobalSession.title")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "GlobalSession.version")
        value = data.get("kind")
        self.kind = value if type(value) is str or value is None else mismatch(value, "GlobalSession.kind")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "GlobalSession.metadata")
        value = data.get("parentID")
        self.parent_id = value if type(value) is str or value is None else mismatch(value, "GlobalSession.parent_id")
        value = data.get("permission")
        self.permission = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "GlobalSession.permission")
        )
        value = data.get("share")
        self.share = None if value is None else _models.SessionShare.from_dict(value)
        value = data.get("summary")
        self.summary = None if value is None else _models.SessionSummary.from_dict(value)
        return self
