from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactTime(Model):
    _wire: ClassVar = {"created": "created", "updated": "updated"}

    created: float
    updated: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "ArtifactTime.created")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "ArtifactTime.updated")
        return self
