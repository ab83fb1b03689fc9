from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlImportResult(Model):
    _wire: ClassVar = {"ok": "ok", "schema_fingerprint": "schemaFingerprint", "tables": "tables"}

    ok: bool
    schema_fingerprint: str
    tables: list[_models.GlobalDbMysqlImportTable]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlImportResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "GlobalDbMysqlImportResult.ok")
        value = data.get("schemaFingerprint")
        self.schema_fingerprint = (
            value if type(value) is str else mismatch(value, "GlobalDbMysqlImportResult.schema_fingerprint")
        )
        value = data.get("tables")
        self.tables = (
            [_models.GlobalDbMysqlImportTable.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalDbMysqlImportResult.tables")
        )
        return self
