from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AnonymousProject(Model):
    _wire: ClassVar = {"directory": "directory", "project": "project"}

    directory: str
    project: _models.Project

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AnonymousProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "AnonymousProject.directory")
        value = data.get("project")
        self.project = _models.Project.from_dict(value)
        return self
