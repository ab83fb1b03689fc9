from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LocationPublicInfo(Model):
    _wire: ClassVar = {"directory": "directory", "project": "project"}

    directory: str
    project: _models.LocationPublicInfoProject

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "LocationPublicInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "LocationPublicInfo.directory")
        value = data.get("project")
        self.project = _models.LocationPublicInfoProject.from_dict(value)
        return self
