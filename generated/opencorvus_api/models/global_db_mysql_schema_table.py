from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlSchemaTable(Model):
    _wire: ClassVar = {"columns": "columns", "name": "name"}

    columns: list[str]
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlSchemaTable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("columns")
        self.columns = (
            [item if type(item) is str else mismatch(item, "GlobalDbMysqlSchemaTable.columns") for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlSchemaTable.columns")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaTable.name")
        return self
