from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class DiscoveredProject(Model):
    _wire: ClassVar = {"directory": "directory", "marker": "marker", "name": "name", "id": "id"}

    directory: str
    marker: str
    name: str
    id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "DiscoveredProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "DiscoveredProject.directory")
        value = data.get("marker")
        self.marker = value if type(value) is str else mismatch(value, "DiscoveredProject.marker")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "DiscoveredProject.name")
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "DiscoveredProject.id")
        return self
