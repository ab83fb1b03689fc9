from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Workspace(Model):
    _wire: ClassVar = {"id": "id", "branch": "branch", "config": "config", "project_id": "projectID"}
    _required: ClassVar = ("branch",)

    id: str
    branch: str | None
    config: _models.WorkspaceConfig
    project_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Workspace")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Workspace.id")
        value = data.get("branch")
        self.branch = value if type(value) is str or value is None else mismatch(value, "Workspace.branch")
        value = data.get("config")
        self.config = _models.WorkspaceConfig.from_dict(value)
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "Workspace.project_id")
        return self
