from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsProject(Model):
    _wire: ClassVar = {"id": "id", "directory": "directory", "worktree": "worktree", "name": "name"}

    id: str
    directory: str
    worktree: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "GatewayStatsProject.id")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "GatewayStatsProject.directory")
        value = data.get("worktree")
        self.worktree = value if type(value) is str else mismatch(value, "GatewayStatsProject.worktree")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "GatewayStatsProject.name")
        return self
