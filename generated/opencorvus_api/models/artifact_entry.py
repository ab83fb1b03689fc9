from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactEntry(Model):
    _wire: ClassVar = {
        "bytes": "bytes",
        "created_at_ms": "created_at_ms",
        "goal_id": "goal_id",
        "import_source_task_id": "import_source_task_id",
        "kind": "kind",
        "label": "label",
        "label_truncated": "label_truncated",
        "locator": "locator",
        "producer": "producer",
        "resource_count": "resource_count",
        "resource_media_types": "resource_media_types",
        "resource_media_types_truncated": "resource_media_types_truncated",
        "schema_diagnostic_truncated": "schema_diagnostic_truncated",
        "sha256": "sha256",
        "source": "source",
        "version": "version",
        "artifact_type": "artifact_type",
        "match": "match",
        "schema_diagnostic": "schema_diagnostic",
        "updated_at_ms": "updated_at_ms",
    }
    _required: ClassVar = (
        "goal_id",
        "import_source_task_id",
        "producer",
    )

    bytes: int
    created_at_ms: int
    goal_id: str | None
    import_source_task_id: str | None
    kind: str
    label: str
    label_truncated: bool
    locator: _models.ArtifactLocator
    producer: _models.ArtifactProducer | None
    resource_count: int
    resource_media_types: list[str]
    resource_media_types_truncated: bool
    schema_diagnostic_truncated: bool
    sha256: str
    source: Literal["engine_artifact", "task_artifact"] | str
    version: _models.ArtifactEntryVersion
    artifact_type: str | None = None
    match: _models.ArtifactEntryMatch | None = None
    schema_diagnostic: str | None = None
    updated_at_ms: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("bytes")
        self.bytes = value if type(value) in NUMBER else mismatch(value, "ArtifactEntry.bytes")
        value = data.get("created_at_ms")
        self.created_at_ms = value if type(value) in NUMBER else mismatch(value, "ArtifactEntry.created_at_ms")
        value = data.get("goal_id")
        self.goal_id = value if type(value) is str or value is None else mismatch(value, "ArtifactEntry.goal_id")
        value = data.get("import_source_task_id")
        self.import_source_task_id = (
            value if type(value) is str or value is None else mismatch(value, "ArtifactEntry.import_source_task_id")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "ArtifactEntry.kind")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ArtifactEntry.label")
        value = data.get("label_truncated")
        self.label_truncated = value if type(value) is bool else mismatch(value, "ArtifactEntry.label_truncated")
        value = data.get("locator")
        self.locator = (
            _unions.artifact_locator(value) if type(value) is dict else mismatch(value, "ArtifactEntry.locator")
        )
        value = data.get("producer")
        self.producer = (
            _unions.artifact_producer(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ArtifactEntry.producer")
        )
        value = data.get("resource_count")
        self.resource_count = value if type(value) in NUMBER else mismatch(value, "ArtifactEntry.resource_count")
        value = data.get("resource_media_types")
        self.resource_media_types = (
            [item if type(item) is str else mismatch(item, "ArtifactEntry.resource_media_types") for item in value]
            if type(value) is list
            else mismatch(value, "ArtifactEntry.resource_media_types")
        )
        value = data.get("resource_media_types_truncated")
        self.resource_media_types_truncated = (
            value if type(value) is bool else mismatch(value, "ArtifactEntry.resource_media_types_truncated")
        )
        value = data.get("schema_diagnostic_truncated")
        self.schema_diagnostic_truncated = (
            value if type(value) is bool else mismatch(value, "ArtifactEntry.schema_diagnostic_truncated")
        )
        value = data.get("sha256")
        self.sha256 = value if type(value) is str else mismatch(value, "ArtifactEntry.sha256")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ArtifactEntry.source")
        value = data.get("version")
        self.version = (
            _unions.artifact_entry_version(value) if type(value) is dict else mismatch(value, "ArtifactEntry.version")
        )
        value = data.get("artifact_type")
        self.artifact_type = (
            value if type(value) is str or value is None else mismatch(value, "ArtifactEntry.artifact_type")
        )
        value = data.get("match")
        self.match = None if value is None else _models.ArtifactEntryMatch.from_dict(value)
        value = data.get("schema_diagnostic")
        self.schema_diagnostic = (
            value if type(value) is str or value is None else mismatch(value, "ArtifactEntry.schema_diagnostic")
        )
        value = data.get("updated_at_ms")
        self.updated_at_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ArtifactEntry.updated_at_ms")
        )
        return self
