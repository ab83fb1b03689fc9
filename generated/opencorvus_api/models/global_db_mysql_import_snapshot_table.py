from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlImportSnapshotTable(Model):
    _wire: ClassVar = {"columns": "columns", "name": "name", "rows": "rows"}

    columns: list[str]
    name: str
    rows: list[dict[str, Any]]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlImportSnapshotTable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("columns")
        self.columns = (
            [
                item if type(item) is str else mismatch(item, "GlobalDbMysqlImportSnapshotTable.columns")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlImportSnapshotTable.columns")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalDbMysqlImportSnapshotTable.name")
        value = data.get("rows")
        self.rows = (
            [item if type(item) is dict else mismatch(item, "GlobalDbMysqlImportSnapshotTable.rows") for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlImportSnapshotTable.rows")
        )
        return self
