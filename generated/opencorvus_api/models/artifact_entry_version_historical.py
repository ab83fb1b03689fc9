from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactEntryVersionHistorical(Model):
    _wire: ClassVar = {"catalog_revision": "catalog_revision", "state": "state"}

    catalog_revision: int
    state: Literal["historical"] = "historical"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactEntryVersionHistorical")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog_revision")
        self.catalog_revision = (
            value if type(value) in NUMBER else mismatch(value, "ArtifactEntryVersionHistorical.catalog_revision")
        )
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "ArtifactEntryVersionHistorical.state")
        return self
