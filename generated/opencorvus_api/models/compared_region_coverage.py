from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionCoverage(Model):
    _wire: ClassVar = {
        "implementation_covers_source": "implementation_covers_source",
        "implementation_height": "implementation_height",
        "implementation_matches_source_size": "implementation_matches_source_size",
        "implementation_width": "implementation_width",
        "source_height": "source_height",
        "source_width": "source_width",
    }

    implementation_covers_source: bool
    implementation_height: float
    implementation_matches_source_size: bool
    implementation_width: float
    source_height: float
    source_width: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionCoverage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("implementation_covers_source")
        self.implementation_covers_source = (
            value if type(value) is bool else mismatch(value, "ComparedRegionCoverage.implementation_covers_source")
        )
        value = data.get("implementation_height")
        self.implementation_height = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionCoverage.implementation_height")
        )
        value = data.get("implementation_matches_source_size")
        self.implementation_matches_source_size = (
            value
            if type(value) is bool
            else mismatch(value, "ComparedRegionCoverage.implementation_matches_source_size")
        )
        value = data.get("implementation_width")
        self.implementation_width = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionCoverage.implementation_width")
        )
        value = data.get("source_height")
        self.source_height = value if type(value) in NUMBER else mismatch(value, "ComparedRegionCoverage.source_height")
        value = data.get("source_width")
        self.source_width = value if type(value) in NUMBER else mismatch(value, "ComparedRegionCoverage.source_width")
        return self
