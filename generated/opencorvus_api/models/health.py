from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Health(Model):
    _wire: ClassVar = {
        "healthy": "healthy",
        "version": "version",
        "database_unavailable": "databaseUnavailable",
        "paths": "paths",
    }

    healthy: bool
    version: str
    database_unavailable: _models.HealthDatabaseUnavailable | None = None
    paths: _models.HealthPaths | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Health")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("healthy")
        self.healthy = value if type(value) is bool else mismatch(value, "Health.healthy")
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "Health.version")
        value = data.get("databaseUnavailable")
        self.database_unavailable = None if value is None else _models.HealthDatabaseUnavailable.from_dict(value)
        value = data.get("paths")
        self.paths = None if value is None else _models.HealthPaths.from_dict(value)
        return self
