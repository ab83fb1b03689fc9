from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlImportSnapshot(Model):
    _wire: ClassVar = {"format": "format", "schema_fingerprint": "schemaFingerprint", "tables": "tables"}

    format: Literal["opencorvus.mysql-transfer.v1"] = "opencorvus.mysql-transfer.v1"
    schema_fingerprint: str
    tables: list[_models.GlobalDbMysqlImportSnapshotTable]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlImportSnapshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("format")
        self.format = cast(Any, value) if type(value) is str else mismatch(value, "GlobalDbMysqlImportSnapshot.format")
        value = data.get("schemaFingerprint")
        self.schema_fingerprint = (
            value if type(value) is str else mismatch(value, "GlobalDbMysqlImportSnapshot.schema_fingerprint")
        )
        value = data.get("tables")
        self.tables = (
            [_models.GlobalDbMysqlImportSnapshotTable.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlImportSnapshot.tables")
        )
        return self
