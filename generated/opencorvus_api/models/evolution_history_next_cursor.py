from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionHistoryNextCursor(Model):
    _wire: ClassVar = {
        "before_catalog_revision": "before_catalog_revision",
        "catalog_revision_upper": "catalog_revision_upper",
    }

    before_catalog_revision: int
    catalog_revision_upper: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionHistoryNextCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("before_catalog_revision")
        self.before_catalog_revision = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionHistoryNextCursor.before_catalog_revision")
        )
        value = data.get("catalog_revision_upper")
        self.catalog_revision_upper = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionHistoryNextCursor.catalog_revision_upper")
        )
        return self
