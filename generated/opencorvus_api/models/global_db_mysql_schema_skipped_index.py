from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlSchemaSkippedIndex(Model):
    _wire: ClassVar = {"index": "index", "reason": "reason", "table": "table"}

    index: str
    reason: str
    table: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlSchemaSkippedIndex")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("index")
        self.index = value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaSkippedIndex.index")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaSkippedIndex.reason")
        value = data.get("table")
        self.table = value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaSkippedIndex.table")
        return self
