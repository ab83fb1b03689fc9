from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalDbMysqlExportResult(Model):
    _wire: ClassVar = {"schema": "schema", "snapshot": "snapshot"}

    schema: _models.GlobalDbMysqlSchemaResult
    snapshot: _models.GlobalDbMysqlImportSnapshot

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalDbMysqlExportResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("schema")
        self.schema = _models.GlobalDbMysqlSchemaResult.from_dict(value)
        value = data.get("snapshot")
        self.snapshot = _models.GlobalDbMysqlImportSnapshot.from_dict(value)
        return self
