from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionArtifacts(Model):
    _wire: ClassVar = {
        "implementation_crop": "implementation_crop",
        "side_by_side": "side_by_side",
        "source_crop": "source_crop",
        "diff": "diff",
    }

    implementation_crop: str
    side_by_side: str
    source_crop: str
    diff: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionArtifacts")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("implementation_crop")
        self.implementation_crop = (
            value if type(value) is str else mismatch(value, "ComparedRegionArtifacts.implementation_crop")
        )
        value = data.get("side_by_side")
        self.side_by_side = value if type(value) is str else mismatch(value, "ComparedRegionArtifacts.side_by_side")
        value = data.get("source_crop")
        self.source_crop = value if type(value) is str else mismatch(value, "ComparedRegionArtifacts.source_crop")
        value = data.get("diff")
        self.diff = value if type(value) is str or value is None else mismatch(value, "ComparedRegionArtifacts.diff")
        return self
