from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactResource(Model):
    _wire: ClassVar = {
        "bytes": "bytes",
        "media_type": "media_type",
        "path": "path",
        "sha256": "sha256",
        "snapshot": "snapshot",
        "tree": "tree",
    }

    bytes: int
    media_type: str
    path: str
    sha256: str
    snapshot: _models.ArtifactSnapshot
    tree: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactResource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("bytes")
        self.bytes = value if type(value) in NUMBER else mismatch(value, "ArtifactResource.bytes")
        value = data.get("media_type")
        self.media_type = value if type(value) is str else mismatch(value, "ArtifactResource.media_type")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "ArtifactResource.path")
        value = data.get("sha256")
        self.sha256 = value if type(value) is str else mismatch(value, "ArtifactResource.sha256")
        value = data.get("snapshot")
        self.snapshot = _models.ArtifactSnapshot.from_dict(value)
        value = data.get("tree")
        self.tree = value if type(value) is str else mismatch(value, "ArtifactResource.tree")
        return self
