from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "cost": "cost",
        "location": "location",
        "project_id": "projectID",
        "time": "time",
        "tokens": "tokens",
        "agent": "agent",
        "fork": "fork",
        "metadata": "metadata",
        "model": "model",
        "outcome": "outcome",
        "parent_id": "parentID",
        "permissions": "permissions",
        "revert": "revert",
        "subpath": "subpath",
        "title": "title",
    }

    id: str
    cost: float
    location: _models.LocationPublicRef
    project_id: str
    time: _models.SessionInfoTime
    tokens: _models.TokenUsageInfo
    agent: str | None = None
    fork: _models.SessionInfoFork | None = None
    metadata: dict[str, Any] | None = None
    model: _models.ModelRef | None = None
    outcome: Literal["succeeded", "failed", "interrupted"] | str | None = None
    parent_id: str | None = None
    permissions: list[_models.PermissionRule] | None = None
    revert: _models.SessionRevert | None = None
    subpath: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionInfo.id")
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "SessionInfo.cost")
        value = data.get("location")
        self.location = _models.LocationPublicRef.from_dict(value)
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "SessionInfo.project_id")
        value = data.get("time")
        self.time = _models.SessionInfoTime.from_dict(value)
        value = data.get("tokens")
        self.tokens = _models.TokenUsageInfo.from_dict(value)
        value = data.get("agent")
        self.agent = value if type(value) is str or value is None else mismatch(value, "SessionInfo.agent")
        value = data.get("fork")
        self.fork = None if value is None else _models.SessionInfoFork.from_dict(value)
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "SessionInfo.metadata")
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("outcome")
        self.outcome = value if type(value) is str or value is None else mismatch(value, "SessionInfo.outcome")
        value = data.get("parentID")
        self.parent_id = value if type(value) is str or value is None else mismatch(value, "SessionInfo.parent_id")
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionInfo.permissions")
        )
        value = data.get("revert")
        self.revert = None if value is None else _models.SessionRevert.from_dict(value)
        value = data.get("subpath")
        self.subpath = value if type(value) is str or value is None else mismatch(value, "SessionInfo.subpath")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SessionInfo.title")
        return self
