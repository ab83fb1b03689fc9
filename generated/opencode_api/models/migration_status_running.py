from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MigrationStatusRunning(Model):
    _wire: ClassVar = {"progress": "progress", "status": "status"}

    progress: _models.MigrationStatusRunningProgress
    status: Literal["running"] = "running"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MigrationStatusRunning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("progress")
        self.progress = _models.MigrationStatusRunningProgress.from_dict(value)
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "MigrationStatusRunning.status")
        return self
