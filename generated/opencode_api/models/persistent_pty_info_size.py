from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyInfoSize(Model):
    _wire: ClassVar = {"cols": "cols", "rows": "rows"}

    cols: int
    rows: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyInfoSize")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cols")
        self.cols = value if type(value) in NUMBER else mismatch(value, "PersistentPtyInfoSize.cols")
        value = data.get("rows")
        self.rows = value if type(value) in NUMBER else mismatch(value, "PersistentPtyInfoSize.rows")
        return self
