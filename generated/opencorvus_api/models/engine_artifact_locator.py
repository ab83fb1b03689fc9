from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EngineArtifactLocator(Model):
    _wire: ClassVar = {
        "artifact_id": "artifact_id",
        "catalog_revision": "catalog_revision",
        "expected_sha256": "expected_sha256",
        "source": "source",
    }

    artifact_id: str
    catalog_revision: int
    expected_sha256: str
    source: Literal["engine_artifact"] = "engine_artifact"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EngineArtifactLocator")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact_id")
        self.artifact_id = value if type(value) is str else mismatch(value, "EngineArtifactLocator.artifact_id")
        value = data.get("catalog_revision")
        self.catalog_revision = (
            value if type(value) in NUMBER else mismatch(value, "EngineArtifactLocator.catalog_revision")
        )
        value = data.get("expected_sha256")
        self.expected_sha256 = value if type(value) is str else mismatch(value, "EngineArtifactLocator.expected_sha256")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "EngineArtifactLocator.source")
        return self
