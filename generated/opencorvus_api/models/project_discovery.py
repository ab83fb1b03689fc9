from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProjectDiscovery(Model):
    _wire: ClassVar = {"default_directory": "defaultDirectory", "projects": "projects", "root": "root"}

    default_directory: str
    projects: list[_models.DiscoveredProject]
    root: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProjectDiscovery")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("defaultDirectory")
        self.default_directory = value if type(value) is str else mismatch(value, "ProjectDiscovery.default_directory")
        value = data.get("projects")
        self.projects = (
            [_models.DiscoveredProject.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ProjectDiscovery.projects")
        )
        value = data.get("root")
        self.root = value if type(value) is str else mismatch(value, "ProjectDiscovery.root")
        return self
