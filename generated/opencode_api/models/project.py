from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Project(Model):
    _wire: ClassVar = {
        "id": "id",
        "canonical": "canonical",
        "sandboxes": "sandboxes",
        "time": "time",
        "commands": "commands",
        "icon": "icon",
        "name": "name",
        "vcs": "vcs",
    }

    id: str
    canonical: str
    sandboxes: list[str]
    time: _models.ProjectTime
    commands: _models.ProjectCommands | None = None
    icon: _models.ProjectIcon | None = None
    name: str | None = None
    vcs: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Project")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Project.id")
        value = data.get("canonical")
        self.canonical = value if type(value) is str else mismatch(value, "Project.canonical")
        value = data.get("sandboxes")
        self.sandboxes = (
            [item if type(item) is str else mismatch(item, "Project.sandboxes") for item in value]
            if type(value) is list
            else mismatch(value, "Project.sandboxes")
        )
        value = data.get("time")
        self.time = _models.ProjectTime.from_dict(value)
        value = data.get("commands")
        self.commands = None if value is None else _models.ProjectCommands.from_dict(value)
        value = data.get("icon")
        self.icon = None if value is None else _models.ProjectIcon.from_dict(value)
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "Project.name")
        value = data.get("vcs")
        self.vcs = value if type(value) is str or value is None else mismatch(value, "Project.vcs")
        return self
