from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactSnapshotLocator(Model):
    _wire: ClassVar = {"snapshot": "snapshot", "source": "source"}

    snapshot: _models.ArtifactSnapshot
    source: Literal["task_artifact_snapshot"] = "task_artifact_snapshot"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactSnapshotLocator")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("snapshot")
        self.snapshot = _models.ArtifactSnapshot.from_dict(value)
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "ArtifactSnapshotLocator.source")
        return self
