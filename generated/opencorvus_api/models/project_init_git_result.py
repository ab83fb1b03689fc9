from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectInitGitResult(Model):
    _wire: ClassVar = {"created": "created", "project": "project"}

    created: bool
    project: _models.Project

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectInitGitResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) is bool else mismatch(value, "ProjectInitGitResult.created")
        value = data.get("project")
        self.project = _models.Project.from_dict(value)
        return self
