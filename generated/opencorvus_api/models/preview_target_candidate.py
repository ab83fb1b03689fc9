from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewTargetCandidate(Model):
    _wire: ClassVar = {
        "id": "id",
        "selected": "selected",
        "source": "source",
        "time_updated": "timeUpdated",
        "url": "url",
    }

    id: str
    selected: bool
    source: Literal["engine-artifact"] = "engine-artifact"
    time_updated: float
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewTargetCandidate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PreviewTargetCandidate.id")
        value = data.get("selected")
        self.selected = value if type(value) is bool else mismatch(value, "PreviewTargetCandidate.selected")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "PreviewTargetCandidate.source")
        value = data.get("timeUpdated")
        self.time_updated = value if type(value) in NUMBER else mismatch(value, "PreviewTargetCandidate.time_updated")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "PreviewTargetCandidate.url")
        return self
