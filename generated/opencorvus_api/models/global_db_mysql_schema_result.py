from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlSchemaResult(Model):
    _wire: ClassVar = {
        "derived_tables": "derivedTables",
        "format": "format",
        "mysql_ddl": "mysqlDDL",
        "schema_fingerprint": "schemaFingerprint",
        "skipped_indexes": "skippedIndexes",
        "tables": "tables",
    }

    derived_tables: list[str]
    format: Literal["opencorvus.mysql-transfer.v1"] = "opencorvus.mysql-transfer.v1"
    mysql_ddl: str
    schema_fingerprint: str
    skipped_indexes: list[_models.GlobalDbMysqlSchemaSkippedIndex]
    tables: list[_models.GlobalDbMysqlSchemaTable]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlSchemaResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("derivedTables")
        self.derived_tables = (
            [
                item if type(item) is str else mismatch(item, "GlobalDbMysqlSchemaResult.derived_tables")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlSchemaResult.derived_tables")
        )
        value = data.get("format")
        self.format = cast(Any, value) if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaResult.format")
        value = data.get("mysqlDDL")
        self.mysql_ddl = value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaResult.mysql_ddl")
        value = data.get("schemaFingerprint")
        self.schema_fingerprint = (
            value if type(value) is str else mismatch(value, "GlobalDbMysqlSchemaResult.schema_fingerprint")
        )
        value = data.get("skippedIndexes")
        self.skipped_indexes = (
            [_models.GlobalDbMysqlSchemaSkippedIndex.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlSchemaResult.skipped_indexes")
        )
        value = data.get("tables")
        self.tables = (
            [_models.GlobalDbMysqlSchemaTable.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlSchemaResult.tables")
        )
        return self
