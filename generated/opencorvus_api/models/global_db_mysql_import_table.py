from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlImportTable(Model):
    _wire: ClassVar = {"name": "name", "rows": "rows"}

    name: str
    rows: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlImportTable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalDbMysqlImportTable.name")
        value = data.get("rows")
        self.rows = value if type(value) in NUMBER else mismatch(value, "GlobalDbMysqlImportTable.rows")
        return self
