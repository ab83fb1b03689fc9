from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectDeleteResult(Model):
    _wire: ClassVar = {
        "deleted_task_count": "deletedTaskCount",
        "directory": "directory",
        "ok": "ok",
        "project_id": "projectID",
        "residue": "residue",
        "status": "status",
    }

    deleted_task_count: int
    directory: str
    ok: bool
    project_id: str
    residue: list[_models.PathIssue]
    status: Literal["committed", "committed_with_residue"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectDeleteResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("deletedTaskCount")
        self.deleted_task_count = (
            value if type(value) in NUMBER else mismatch(value, "ProjectDeleteResult.deleted_task_count")
        )
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "ProjectDeleteResult.directory")
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "ProjectDeleteResult.ok")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "ProjectDeleteResult.project_id")
        value = data.get("residue")
        self.residue = (
            [_models.PathIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ProjectDeleteResult.residue")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ProjectDeleteResult.status")
        return self
