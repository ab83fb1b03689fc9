from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactSnapshot(Model):
    _wire: ClassVar = {
        "manifest_sha256": "manifest_sha256",
        "project_id": "project_id",
        "schema_version": "schema_version",
        "snapshot_id": "snapshot_id",
        "task_id": "task_id",
    }

    manifest_sha256: str
    project_id: str
    schema_version: float
    snapshot_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactSnapshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("manifest_sha256")
        self.manifest_sha256 = value if type(value) is str else mismatch(value, "ArtifactSnapshot.manifest_sha256")
        value = data.get("project_id")
        self.project_id = value if type(value) is str else mismatch(value, "ArtifactSnapshot.project_id")
        value = data.get("schema_version")
        self.schema_version = value if type(value) in NUMBER else mismatch(value, "ArtifactSnapshot.schema_version")
        value = data.get("snapshot_id")
        self.snapshot_id = value if type(value) is str else mismatch(value, "ArtifactSnapshot.snapshot_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "ArtifactSnapshot.task_id")
        return self
