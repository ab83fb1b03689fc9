from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionRouteDiagnosticsDom(Model):
    _wire: ClassVar = {
        "body_descendant_count": "body_descendant_count",
        "node_count": "node_count",
        "text_length": "text_length",
    }

    body_descendant_count: int
    node_count: int
    text_length: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionRouteDiagnosticsDom")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body_descendant_count")
        self.body_descendant_count = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ComparedRegionRouteDiagnosticsDom.body_descendant_count")
        )
        value = data.get("node_count")
        self.node_count = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnosticsDom.node_count")
        )
        value = data.get("text_length")
        self.text_length = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnosticsDom.text_length")
        )
        return self
