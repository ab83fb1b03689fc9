from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactResourceLocator(Model):
    _wire: ClassVar = {"ref": "ref", "source": "source"}

    ref: _models.ArtifactResource
    source: Literal["task_artifact_resource"] = "task_artifact_resource"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactResourceLocator")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ref")
        self.ref = _models.ArtifactResource.from_dict(value)
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "ArtifactResourceLocator.source")
        return self
