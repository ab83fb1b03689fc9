from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ReferenceInfo(Model):
    _wire: ClassVar = {
        "name": "name",
        "path": "path",
        "source": "source",
        "description": "description",
        "hidden": "hidden",
    }

    name: str
    path: str
    source: _models.ReferenceSource
    description: str | None = None
    hidden: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ReferenceInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ReferenceInfo.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "ReferenceInfo.path")
        value = data.get("source")
        self.source = (
            _unions.reference_source(value) if type(value) is dict else mismatch(value, "ReferenceInfo.source")
        )
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ReferenceInfo.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "ReferenceInfo.hidden")
        return self
