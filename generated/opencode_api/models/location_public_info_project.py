from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LocationPublicInfoProject(Model):
    _wire: ClassVar = {"id": "id", "canonical": "canonical", "directory": "directory"}

    id: str
    canonical: str
    directory: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LocationPublicInfoProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "LocationPublicInfoProject.id")
        value = data.get("canonical")
        self.canonical = value if type(value) is str else mismatch(value, "LocationPublicInfoProject.canonical")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "LocationPublicInfoProject.directory")
        return self
